"""Particles, ripples, light and the warnings of attacks."""
