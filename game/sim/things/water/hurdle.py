"""A hurdle bars a soap sled's way while the water is on the wrong side of its level."""

import math

from game.core.command import Vec
from game.kinds.water.hurdle import HURDLE, HurdleProperties, HurdleState, HurdleView
from game.sim.things.thing import Thing


class Hurdle(Thing[HurdleProperties, HurdleState]):
    kind = HURDLE
    is_buoyant = True

    state: HurdleState = HurdleState.BARRING

    def build(self) -> None:
        (x0, y0), *_, (x1, y1) = self.placed.outline.coords
        self.x, self.y = (x0 + x1) / 2, (y0 + y1) / 2
        self.angle, self.radius = math.atan2(y1 - y0, x1 - x0), math.hypot(x1 - x0, y1 - y0) / 2

    def settle(self) -> None:
        self.z = self.tub.water

    def tick(self) -> None:
        above = self.properties.level - self.tub.water
        is_clear = above <= 0 if self.properties.way == "over" else above >= 0
        if is_clear != (self.state == HurdleState.CLEAR):
            self.become(HurdleState.CLEAR if is_clear else HurdleState.BARRING)

    def side_of(self, spot: Vec) -> float | None:
        """Return how far a spot is from the line, with a sign for its side, or None if it is past either end."""
        dx, dy, cos, sin = spot[0] - self.x, spot[1] - self.y, math.cos(self.angle), math.sin(self.angle)
        return dy * cos - dx * sin if abs(dx * cos + dy * sin) <= self.radius else None

    def view(self) -> HurdleView:
        about = self.properties
        return HurdleView(*self.common(), is_over=about.way == "over", above=about.level - self.tub.water)
