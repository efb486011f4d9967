"""Toys that turn up in any chapter."""
