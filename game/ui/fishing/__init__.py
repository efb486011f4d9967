"""The panels for fishing, and the album."""
