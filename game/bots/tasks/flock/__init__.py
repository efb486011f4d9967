"""How bots put ducklings to work."""
