"""Models the kinds of the boating group."""
