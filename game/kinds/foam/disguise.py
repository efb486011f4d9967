"""A bush with a duckling in it, which takes two ducks to catch."""

from enum import auto
from typing import Annotated

import shapely
from msgspec import Meta

from game.content.level import MapObject
from game.content.properties import Properties, RefersTo, Speed
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Vec
from game.core.frame import State, ThingView
from game.core.geometry import Located
from game.kinds.kind import Kind


class DisguiseProperties(Properties, frozen=True, kw_only=True):
    """A bush that a lost duckling wears. Draw it round an island: it runs from the ducks along that outline.

    Once a duck is close on each side of it, spray or a touch takes the bush off.
    """

    form = "area"
    hides: Annotated[int, RefersTo(("duckling",))] = 0  # the duckling. The bush starts at the nearest point to it
    speed: Speed = 460.0  # px/s at which it runs
    coats: Annotated[int, Meta(ge=1, le=3)] = 1  # bushes, one inside another. It leaps away after all but the last
    shed: Effects = Effects()  # runs each time it loses a bush and gets away

    def role(self, tables: Tables) -> Role:
        return Role(brings=self.hides)


class DisguiseState(State):
    WAITING = auto()  # for its first turn, in the middle of its island
    LEAPING = auto()
    HIDING = auto()
    RUNNING = auto()
    CORNERED = auto()
    GONE = auto()


class DisguiseView(ThingView, frozen=True):
    state: DisguiseState
    shed: int = 0  # bushes that it has lost


class Lap:
    """The closed line that a disguise runs on. A place on it is given in px from its first corner."""

    def __init__(self, placed: MapObject[Properties]) -> None:
        assert isinstance(placed.outline, shapely.Polygon)
        self._line = placed.outline.exterior
        self.length: float = self._line.length

    def place_of(self, who: Located) -> float:
        return self._line.project(shapely.Point(who.x, who.y))

    def spot_at(self, place: float) -> Vec:
        point = self._line.interpolate(place % self.length)
        return point.x, point.y

    def onward(self, start: float, end: float) -> float:
        """Returns how far it is from one place to another, going the way that the line was drawn."""
        return (end - start) % self.length


DISGUISE = Kind(
    "disguise", DisguiseState, properties=DisguiseProperties, view=DisguiseView, done_in=(DisguiseState.GONE,)
)
