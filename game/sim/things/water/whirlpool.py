"""A whirlpool swirls ducks and floats inward, and sinks a duck that reaches its eye."""

import math

from game.core.command import Vec
from game.core.geometry import apart
from game.kinds.kind import Still
from game.kinds.water.whirlpool import WHIRLPOOL, WhirlpoolProperties, WhirlpoolView
from game.sim.things.thing import Thing
from game.sim.things.water.current import moving_water


class Whirlpool(Thing[WhirlpoolProperties, Still]):
    kind = WHIRLPOOL
    is_buoyant = True

    def build(self) -> None:
        self.radius = self.properties.radius
        self.solid = self.tub.post((self.x, self.y), self.radius, moving_water(self.id, self._flow))

    def _flow(self, x: float, y: float) -> Vec:
        dx, dy = x - self.x, y - self.y
        distance = math.hypot(dx, dy) or 1.0
        out = min(1.0, distance / self.radius)
        swirl = self.properties.swirl * math.sin(out * math.pi) ** 0.5
        pull = self.properties.pull * (1 - out * out)
        return (-dy * swirl - dx * pull) / distance, (dx * swirl - dy * pull) / distance

    def tick(self) -> None:
        for duck in self.world.ducks:
            if duck.grounded and duck.z <= self.tub.water and apart(self, duck) < self.properties.eye:
                self.world.sink(duck, "whirlpool")

    def view(self) -> WhirlpoolView:
        return WhirlpoolView(*self.common(), eye=min(self.properties.eye, self.radius))
