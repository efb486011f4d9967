"""The rules of the places where ducklings work."""
