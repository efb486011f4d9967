"""The ring in which a duckling waits beside a `course`."""

from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class LifebeltProperties(Properties, frozen=True, kw_only=True):
    """Holds a duckling until a squirt sends it into a boat's path.

    If it is missed, it floats on to its `second_chance`, and is lost if it is missed there too. With none, it washes
    up at the next landing.
    """

    duckling: Annotated[int, RefersTo(("duckling",))] = 0  # the duckling that it holds
    second_chance: Annotated[int, RefersTo(("landmark",))] = 0  # further down the course, best in a backwater


class LifebeltState(State):
    STRANDED = auto()
    SKIMMING = auto()
    DRIFTING = auto()
    EMPTY = auto()


class LifebeltView(ThingView, frozen=True):
    state: LifebeltState


LIFEBELT = Kind("lifebelt", LifebeltState, properties=LifebeltProperties, view=LifebeltView)
