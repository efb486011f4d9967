"""Builds the program that needs no Python. `python start.py build` runs it."""
