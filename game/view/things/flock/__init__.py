"""The looks of the places where ducklings work."""
