"""A ball that a gunner knocks into a `pirate`."""

from enum import auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class BathBombProperties(Properties, frozen=True, kw_only=True):
    """A shot sends it straight away from the boat, so the helm must line it up. It bobs up again afterwards."""

    pirate: Annotated[int, RefersTo(("pirate",))] = 0  # whom it hurts, in his second round


class BathBombState(State):
    BOBBING = auto()
    SKIMMING = auto()
    BURST = auto()
    FIZZLED = auto()


class BathBombView(ThingView, frozen=True):
    """Its `angle` is the way that it goes, or would go."""

    state: BathBombState
    is_lined_up: bool = False  # with the pirate


BATH_BOMB = Kind("bath_bomb", BathBombState, properties=BathBombProperties, view=BathBombView)
