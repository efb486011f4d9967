"""Keeps the guest's picture of a level in step with the host's world."""
