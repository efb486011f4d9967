"""Models the kinds of the harbour group."""
