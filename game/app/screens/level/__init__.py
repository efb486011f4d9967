"""Holds the screens of a level, from loading it to its results."""
