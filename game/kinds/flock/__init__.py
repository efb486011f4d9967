"""The places where ducklings work."""
