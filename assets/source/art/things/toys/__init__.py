"""Models the kinds of the toys group."""
