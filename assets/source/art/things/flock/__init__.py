"""The models of the places where ducklings work."""
