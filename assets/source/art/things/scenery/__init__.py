"""Models the kinds of the scenery group."""
