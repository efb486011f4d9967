"""Doors, and the switches that work them."""
