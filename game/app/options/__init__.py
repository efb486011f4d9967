"""Holds the options: what there is to set, and the screens that set it."""
