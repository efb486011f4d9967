"""The base of things that cover an area of the map."""

import math
from typing import TypeVar

from game.content.properties import Properties
from game.kinds.kind import Still
from game.sim.things.thing import Thing

P = TypeVar("P", bound=Properties, covariant=True)


class AreaThing(Thing[P, Still]):
    """A thing that is drawn all over its outline, so its radius reaches to the furthest corner."""

    def build(self) -> None:
        left, top, right, bottom = self.placed.outline.bounds
        self.radius = math.hypot(max(self.x - left, right - self.x), max(self.y - top, bottom - self.y))
