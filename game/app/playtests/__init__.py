"""Playtest mode: whole runs recorded under a tester's name, to send back to the designer."""
