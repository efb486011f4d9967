"""Synthesises the effects. Each module lists its own in `EFFECTS`."""
