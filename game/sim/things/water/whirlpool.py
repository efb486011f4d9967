"""A whirlpool swirls ducks and floats inward, and sinks a duck that reaches its eye."""

import math
from typing import TYPE_CHECKING

from game.core.command import Vec
from game.core.geometry import Located, apart
from game.kinds.kind import Still
from game.kinds.water.whirlpool import WHIRLPOOL, WhirlpoolProperties, WhirlpoolView
from game.sim.physics import Solid
from game.sim.things.thing import Thing
from game.sim.things.water.current import moving_water

if TYPE_CHECKING:
    from game.sim.world import World


class Whirlpool(Thing[WhirlpoolProperties, Still]):
    kind = WHIRLPOOL
    is_buoyant = True

    def build(self) -> None:
        self.radius = self.properties.radius
        self.solid = self.tub.post((self.x, self.y), self.radius, swirling_water(self.id, self, self.properties))
        self.settle()

    def settle(self) -> None:
        self.z = self.tub.water  # also round a rock in its eye

    def tick(self) -> None:
        swallow_ducks(self.world, self, self.properties.eye)

    def view(self) -> WhirlpoolView:
        return WhirlpoolView(*self.common(), eye=min(self.properties.eye, self.radius))


def swirling_water(thing: int, middle: Located, about: WhirlpoolProperties) -> Solid:
    def flow(x: float, y: float) -> Vec:
        dx, dy = x - middle.x, y - middle.y
        distance = math.hypot(dx, dy) or 1.0
        out = min(1.0, distance / about.radius)
        swirl = about.swirl * math.sin(out * math.pi) ** 0.5
        pull = about.pull * (1 - out * out)
        return (-dy * swirl - dx * pull) / distance, (dx * swirl - dy * pull) / distance

    return moving_water(thing, flow)


def swallow_ducks(world: "World", middle: Located, eye: float) -> None:
    for duck in world.ducks:
        if duck.grounded and duck.z <= world.tub.water and apart(middle, duck) < eye:
            world.sink(duck, "whirlpool")
