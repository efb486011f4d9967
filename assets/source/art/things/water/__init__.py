"""Models the kinds of the water group."""
