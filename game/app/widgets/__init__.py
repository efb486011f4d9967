"""Holds the pieces that screens are built from."""
