"""A fence or a line of washing that a `soap_sled` gets past only with the water at the right level."""

from enum import auto
from typing import Literal

from game.content.properties import Height, Properties
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class HurdleProperties(Properties, frozen=True, kw_only=True):
    """Stops a `soap_sled`, from the line's first point to its last, unless the water is high or low enough.

    It stops nothing else, so draw it across hot water.
    """

    form = "path"
    way: Literal["over", "under"] = "over"  # a fence to float over, or a line of flags to slip under
    level: Height = 70.0  # px: the lowest water that floats the soap over it, or the highest that lets it under


class HurdleState(State):
    BARRING = auto()
    CLEAR = auto()


class HurdleView(ThingView, frozen=True):
    """Its place is the middle of its line, its angle that of the line, and its radius half the length."""

    state: HurdleState
    is_over: bool = True
    above: float = 0.0  # px from the water up to its level


HURDLE = Kind("hurdle", HurdleState, properties=HurdleProperties, view=HurdleView)
