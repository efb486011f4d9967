"""Declares the class `chest`."""

from enum import auto

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

CHEST_RADIUS = 44.0  # px


class ChestProperties(Properties, frozen=True, kw_only=True):
    """A secret to open. It adds one to the variable `secrets`."""

    do: Effects = Effects()  # runs when it is opened

    def role(self, tables: Tables) -> Role:
        return Role(
            worked_by="standing",
            reach=CHEST_RADIUS + tables.tuning.talk.reach,
            wanted="maybe",
            radius=CHEST_RADIUS,
            solid="yes",
            counts=("secrets",),
            repeats=False,
        )


class ChestState(State):
    CLOSED = auto()
    OPEN = auto()


class ChestView(ThingView, frozen=True):
    state: ChestState


CHEST = Kind("chest", ChestState, properties=ChestProperties, view=ChestView, obstacle_in=tuple(ChestState))
