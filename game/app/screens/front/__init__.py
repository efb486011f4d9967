"""Holds the screens outside a level."""
