"""Declares what all pests have in common."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.content.rules import Effects
from game.core.frame import State, ThingView


class PestProperties(Properties, frozen=True, kw_only=True):
    seconds: Annotated[float, Meta(gt=0, le=3600)] = 0.1  # seconds of water that beat it. A cannon ball counts as 0.18
    do: Effects = Effects()  # runs when it is beaten


class PestState(State):
    """A shark winds up, charges and is spent. The pirate flees."""

    STILL = auto()
    WINDING = auto()
    CHARGING = auto()
    SPENT = auto()
    FLEEING = auto()
    BEATEN = auto()


class PestView(ThingView, frozen=True):
    state: PestState
    vigour: float = 1.0  # falls to 0 as it is soaked

    @property
    def loudness(self) -> float:
        return self.vigour
