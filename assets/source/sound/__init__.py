"""Bakes the effects, music and voices in assets/sound."""
