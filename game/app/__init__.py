"""Holds the window, the loop, app states and screens."""
