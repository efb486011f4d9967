"""The magnet, and the mark on the tin that it has in its sights."""

from enum import auto

from game.content.properties import Distance
from game.core.frame import State, ThingView
from game.kinds.harbour.bollard import MAGNET_REACH
from game.kinds.kind import Kind, Part
from game.kinds.toys.tool import ToolProperties, ToolState

_CLIMB = 150.0  # px


class MagnetProperties(ToolProperties, frozen=True, kw_only=True):
    """A tool, worked in place of the spray, that pulls tugs to its duck and its duck to bollards.

    Out of both ducks' reach, it goes home.
    """

    reach: Distance = MAGNET_REACH  # px within which it pulls
    climb: Distance = _CLIMB  # px that a bollard's foot may be above the duck
    pull: Distance = 700.0  # px/s² by which it speeds up a tug of mass 1


class MagnetView(ThingView, frozen=True):
    state: ToolState


class TinState(State):
    SIGHTED = auto()
    PULLED = auto()


class TinView(ThingView, frozen=True):
    """The tin that a magnet has in its sights."""

    state: TinState
    is_post: bool = False  # a bollard, and not a tug
    magnet: int = 0  # its id


MAGNET = Kind("magnet", ToolState, properties=MagnetProperties, view=MagnetView)
TIN = Part("tin", TinState, view=TinView)
