"""Writes a world down as plain data, and builds it again."""
