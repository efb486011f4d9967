"""Draws what a designer has put on a map with pictures of their own."""
