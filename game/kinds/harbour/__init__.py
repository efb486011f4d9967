"""Toys that lift, throw and pull."""
