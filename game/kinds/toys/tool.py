"""Declares what all tools have in common."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State


class ToolProperties(Properties, frozen=True, kw_only=True):
    """Something that one duck holds."""

    do: Effects = Effects()  # runs when it is first taken

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", wanted="maybe", is_carried=True)


class ToolState(State):
    """Only the magnet zips."""

    RESTING = auto()
    HELD = auto()
    WORKING = auto()
    ZIPPING = auto()
