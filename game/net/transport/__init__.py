"""Finds the other computer, and carries messages to it."""
