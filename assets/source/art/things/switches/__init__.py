"""Models the kinds of the switches group."""
