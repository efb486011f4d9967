"""The colours that a boat gathers on its way down a `waterfall`, and the gushes that hinder it."""

from enum import StrEnum, auto

import shapely

from game.content.level import MapObject
from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Vec
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part, Still

GUSH_WIDTH = 150.0  # px


class RainbowProperties(Properties, frozen=True, kw_only=True):
    """Draw it on a waterfall. A drop of colour waits at each of its points in turn, and the boat glides until it has
    them all. The helm steers across, and each shot of the cannon kicks the boat up.
    """

    form = "path"
    do: Effects = Effects()  # runs when the last drop is caught

    def role(self, tables: Tables) -> Role:
        return Role(repeats=False)


def drops_of(rainbow: MapObject[Properties]) -> list[Vec]:
    return [(x, y) for x, y in shapely.get_coordinates(rainbow.outline).tolist()]


class RainbowEvent(StrEnum):
    """What it announces besides its changes of state."""

    CAUGHT = auto()
    COMPLETE = auto()


class RainbowView(ThingView, frozen=True):
    state: Still
    caught: int = 0
    drops: int = 0


class RainbowDropView(ThingView, frozen=True):
    """The drop that is to be caught next."""

    state: Still
    number: int = 0


class GushState(State):
    GATHERING = auto()
    POURING = auto()


class GushView(ThingView, frozen=True):
    """A rope of water that falls from this place along `angle` for `radius` px, and beats a boat down."""

    state: GushState


RAINBOW = Kind("rainbow", Still, properties=RainbowProperties, view=RainbowView, events=RainbowEvent)
RAINBOW_DROP = Part("rainbow_drop", Still, view=RainbowDropView)
GUSH = Part("gush", GushState, view=GushView)
