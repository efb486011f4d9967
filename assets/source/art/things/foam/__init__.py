"""Models the kinds of the foam group."""
