"""Turns pads, keyboard and mouse into Commands and menu presses."""
