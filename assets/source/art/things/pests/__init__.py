"""Models the kinds of the pests group."""
