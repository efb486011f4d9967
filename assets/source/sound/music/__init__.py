"""Reads the scores and plays their notes."""
