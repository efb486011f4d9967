"""Holds the paints and small shapes that many models share."""
