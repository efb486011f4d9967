"""A hair dryer makes a draught that blows bubbles along."""

import math
from typing import TYPE_CHECKING

from game.core.command import TICK, Vec
from game.core.frame import ThingView
from game.core.maths import clamp
from game.kinds.foam.dryer import (
    DRAUGHT_CLIMB,
    DRAUGHT_HEIGHT,
    DRYER,
    DRYER_RADIUS,
    NOZZLE_HEIGHT,
    DryerProperties,
    DryerState,
    DryerView,
)
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

_WARM_UP_TIME = 0.4  # s
_CARRIES_FROM = 0.5  # of its power
_CENTRING = 4.0  # share of an empty bubble's way to the middle of the draught, each second
_GRAZE = 0.6  # share of a bubble's radius by which its middle may be outside the draught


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

    def draught_at(self, x: float, y: float, z: float, radius: float) -> Vec:
        """Return the wind on a ball that is over the draught's lane, or whose picture touches the draught's."""
        dryer, row, margin = self.properties, y - z + self.z, radius * _GRAZE
        is_blown = (
            self._is_in_lane(x, y, dryer.reach, dryer.spread)
            or self._is_in_lane(x, row + DRAUGHT_HEIGHT, dryer.reach, dryer.spread + margin)
            or self._is_in_lane(x, row + NOZZLE_HEIGHT, min(dryer.reach, DRAUGHT_CLIMB), DRYER_RADIUS + radius)
        )
        speed = dryer.speed * self.power * is_blown
        return math.cos(self.angle) * speed, math.sin(self.angle) * speed

    def blows_over(self, x: float, y: float) -> bool:
        return self.power > _CARRIES_FROM and self._is_in_lane(x, y, self.properties.reach, self.properties.spread)

    def carriage_at(self, x: float, y: float) -> Vec:
        """Return the velocity of an empty bubble in the draught, which also draws it to its middle."""
        cos, sin, speed = math.cos(self.angle), math.sin(self.angle), self.properties.speed
        inward = ((x - self.x) * sin - (y - self.y) * cos) * _CENTRING
        return cos * speed - sin * inward, sin * speed + cos * inward

    def _is_in_lane(self, x: float, y: float, reach: float, spread: float) -> bool:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        ahead, aside = (x - self.x) * cos + (y - self.y) * sin, (y - self.y) * cos - (x - self.x) * sin
        return 0 < ahead < reach and abs(aside) < spread

    def view(self) -> DryerView:
        return DryerView(*self.common(), power=self.power)


def nearest_blowing(world: "World", x: float, y: float) -> Dryer | None:
    """Return the nearest of the dryers whose draught passes over that spot."""
    blowing = (thing for thing in world.things.awake if isinstance(thing, Dryer) and thing.blows_over(x, y))
    return min(blowing, key=lambda dryer: math.hypot(dryer.x - x, dryer.y - y), default=None)


def draught_at(world: "World", x: float, y: float, z: float, radius: float) -> Vec:
    draughts = [thing.draught_at(x, y, z, radius) for thing in world.things.awake if isinstance(thing, Dryer)]
    return sum(dx for dx, _ in draughts), sum(dy for _, dy in draughts)
