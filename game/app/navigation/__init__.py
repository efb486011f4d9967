"""Holds the app's states, the stack of open screens, and which screen leads to which."""
