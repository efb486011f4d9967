"""Models the kinds of the dog group."""
