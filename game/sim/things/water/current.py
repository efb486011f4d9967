"""A current is an area of water that carries ducks and floats one way."""

import math
from collections.abc import Callable

from shapely import Polygon

from game.content.level import TUB_FLOOR
from game.core.command import Vec
from game.kinds.kind import Still
from game.kinds.water.current import CURRENT, CurrentProperties, CurrentView
from game.sim.physics import Solid
from game.sim.things.thing import Thing


class Current(Thing[CurrentProperties, Still]):
    kind = CURRENT
    is_buoyant = True

    def build(self) -> None:
        assert isinstance(self.placed.outline, Polygon)
        self.angle = self.placed.angle + math.radians(self.properties.heading)
        self.radius = math.hypot(self.placed.width, self.placed.height) / 2
        flow = math.cos(self.angle) * self.properties.speed, math.sin(self.angle) * self.properties.speed
        self.solid = self.tub.cut(self.placed.outline, moving_water(self.id, lambda x, y: flow))

    def view(self) -> CurrentView:
        return CurrentView(*self.common(), speed=self.properties.speed)


def moving_water(thing: int, flow: Callable[[float, float], Vec]) -> Solid:
    return Solid(TUB_FLOOR, TUB_FLOOR, "water", thing, is_pool=True, flow=flow)
