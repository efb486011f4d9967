"""Models the kinds of thing, each in a file of the kind's name."""
