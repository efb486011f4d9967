"""Models the kinds of the story group."""
