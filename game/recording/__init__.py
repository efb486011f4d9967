"""Writes, reads, plays back and verifies recordings of play."""
