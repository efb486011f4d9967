"""A hair dryer makes a draught that blows bubbles along."""

import math
from typing import TYPE_CHECKING

from game.core.command import TICK, Vec
from game.core.frame import ThingView
from game.core.maths import clamp
from game.kinds.foam.dryer import DRYER, DRYER_RADIUS, DryerProperties, DryerState, DryerView
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

_WARM_UP_TIME = 0.4  # s


class Dryer(Thing[DryerProperties, DryerState]):
    """A dryer, which blows along its angle."""

    kind = DRYER
    sways = True

    state: DryerState = DryerState.OFF
    power: float = 0.0  # how hard it blows, from 0 to 1

    def build(self) -> None:
        self.angle = self.placed.angle + math.radians(self.properties.heading)
        self.stand(DRYER_RADIUS)

    @property
    def notice_radius(self) -> float:
        return self.properties.reach

    def tick(self) -> None:
        is_on = self.story.holds(self.properties.blows)
        if is_on != (self.state == DryerState.ON):
            self.become(DryerState.ON if is_on else DryerState.OFF)
        self.power = clamp(self.power + (1 if is_on else -1) * TICK / _WARM_UP_TIME)

    def mirror(self, view: ThingView) -> None:
        assert isinstance(view, DryerView)
        self.power = view.power

    def draught_at(self, x: float, y: float) -> Vec:
        dryer, cos, sin = self.properties, math.cos(self.angle), math.sin(self.angle)
        ahead, aside = (x - self.x) * cos + (y - self.y) * sin, (y - self.y) * cos - (x - self.x) * sin
        speed = dryer.speed * self.power if 0 < ahead < dryer.reach and abs(aside) < dryer.spread else 0.0
        return cos * speed, sin * speed

    def view(self) -> DryerView:
        return DryerView(*self.common(), power=self.power)


def draught_at(world: "World", x: float, y: float) -> Vec:
    draughts = [thing.draught_at(x, y) for thing in world.things.awake if isinstance(thing, Dryer)]
    return sum(dx for dx, _ in draughts), sum(dy for _, dy in draughts)
