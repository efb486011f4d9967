"""The one way in which commands write files."""
