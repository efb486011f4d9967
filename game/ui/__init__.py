"""Draws the HUD from Frames, and holds the kit that the menus share with it."""
