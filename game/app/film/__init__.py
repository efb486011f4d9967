"""Draws a film: its clips, with their captions, pad overlays and fades. Windows and exports both use it."""
