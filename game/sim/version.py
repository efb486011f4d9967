"""States the version of the rules, which online play and recordings compare."""

# Raise it whenever the same level and Commands would give other Frames than in the last release.
# A change to the declared types is noticed without it.
RULES_VERSION = 3
