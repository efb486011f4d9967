"""The map of the tub, between chapters."""
