from enum import auto

from game.content.properties import Properties
from game.core.frame import State, ThingView
from game.kinds.kind import Kind
from game.kinds.traits import Ride


class HammockProperties(Properties, frozen=True, kw_only=True):
    """A duck climbs in, and its lantern lights up."""


class HammockState(State):
    EMPTY = auto()
    SWINGING = auto()


class HammockView(ThingView, frozen=True):
    state: HammockState


HAMMOCK = Kind(
    "hammock",
    HammockState,
    properties=HammockProperties,
    view=HammockView,
    ride=Ride((HammockState.SWINGING,), pose="cheer", pace=8, shares_camera=True),
    impacts={HammockState.SWINGING: 0.6},
)
