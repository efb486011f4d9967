"""The base of things that lie along a line."""

import math
from typing import TypeVar

from game.content.spline import curve_of
from game.kinds.scenery.line import LineProperties
from game.sim.things.thing import S, Thing

P = TypeVar("P", bound=LineProperties)


class LineThing(Thing[P, S]):
    def build(self) -> None:
        self.line = curve_of(self.placed)
        self.radius = math.hypot(self.placed.width, self.placed.height) / 2
