"""Models the kinds of the finds group."""
