"""Holds a level designer's tools inside the window: `play --watch` and `play --debug`."""
