"""Plays scenes: the conversations that hold both ducks, and direct the camera and the actors."""
