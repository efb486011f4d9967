"""Declares what all classes that are drawn as a line have in common."""

from game.content.properties import Properties


class LineProperties(Properties, frozen=True, kw_only=True):
    form = "path"
