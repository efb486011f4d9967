"""Draws the two ducks and what they hold."""
