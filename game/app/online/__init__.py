"""Holds the screens of online play. Nothing here is imported until someone goes online."""
