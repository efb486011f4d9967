"""Declares what sponges and tugs have in common, and their berths."""

from enum import auto
from typing import Annotated, ClassVar

from game.content.properties import RefersTo, Seconds
from game.content.rules import Effects
from game.core.frame import State, ThingView
from game.kinds.kind import Part
from game.kinds.toys.adrift import AdriftProperties


class CraftProperties(AdriftProperties, frozen=True, kw_only=True):
    look: ClassVar[str]

    berth: Annotated[int, RefersTo(("landmark",))] = 0  # near this it moors for good
    do: Effects = Effects()  # runs when it moors
    heavy: bool = False  # it moves only while both ducks push or spray it
    returns: Seconds = 12.0  # seconds of lying still, neither at home nor moored, after which it goes home; 0 is never


class BerthState(State):
    EMPTY = auto()


class BerthView(ThingView, frozen=True):
    """The place where a sponge or a tug is to be moored."""

    state: BerthState
    look: str = ""  # of the craft that belongs there: a key of Tables.floats


BERTH = Part("berth", BerthState, view=BerthView)
