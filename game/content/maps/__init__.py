"""Turns a Tiled map into a Level."""
