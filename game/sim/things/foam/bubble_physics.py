"""A soap bubble as plain data, and how one floats: along walls, on draughts and up to its height."""

import math
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from game.core.command import TICK, Vec
from game.core.geometry import approached
from game.core.maths import clamp
from game.kinds.foam.perch import PERCH
from game.kinds.foam.reeds import REEDS
from game.kinds.foam.sneezewort import SNEEZEWORT
from game.kinds.foam.thistle import THISTLE
from game.sim.physics import Touch, Tub
from game.sim.things.foam.dryer import draught_at
from game.sim.things.foam.great_tap import steam_at
from game.sim.things.foam.thistle import is_pricked

if TYPE_CHECKING:
    from game.sim.world import World

MIDDLE = 30.0  # px from the seat of a bubble, which is its z, up to its centre

_RISE_SPEED = 210.0  # px/s
_EASING = 3.0  # share of what is left of a rise, each second
_SOFTNESS = 0.62  # share of its radius at which it is stopped or pricked: a near miss squeezes by
_LEDGE = 12.0  # px
_PUSHES = 3
_STALKS = (PERCH.name, SNEEZEWORT.name, THISTLE.name)  # too thin to hold a bubble off what they carry
_SIEVES = (*_STALKS, REEDS.name)  # an empty one slips through these


class Bubble(Struct):
    x: float
    y: float
    z: float
    radius: float
    vx: float = 0.0
    vy: float = 0.0

    def steer(self, wanted: Vec, grip: float) -> None:
        """Accelerate toward the velocity `wanted`. `grip` is in px/s²."""
        self.vx, self.vy = approached((self.vx, self.vy), wanted, grip * TICK)

    def drift(self, world: "World", height: float, *, is_empty: bool = False, feels_draughts: bool = True) -> None:
        """Move by one tick of the bubble's own speed and the air's, while rising or sinking toward `height`."""
        tub = world.tub
        dx, dy = draught_at(world, self.x, self.y, self.z + MIDDLE, self.radius) if feels_draughts else (0.0, 0.0)
        in_the_way = partial(self._in_the_way, tub, _SIEVES if is_empty else _STALKS)
        x, y = self.x + (self.vx + dx) * TICK, self.y + (self.vy + dy) * TICK
        for _ in range(_PUSHES):
            if not (touch := in_the_way(x, y, self.z)):
                self.x, self.y = x, y
                break
            depth = min(self.radius * _SOFTNESS - touch.distance + 0.1, self.radius / 4)
            x, y = x + touch.away[0] * depth, y + touch.away[1] * depth
        else:
            # It began in a place too tight for it, as one that catches a duck in a corner does.
            if touch := in_the_way(self.x, self.y, self.z):
                self.x, self.y = self.x + touch.away[0], self.y + touch.away[1]
        climb = (height + steam_at(world, self.x, self.y) - self.z) * _EASING
        z = max(tub.water, self.z + clamp(climb, -_RISE_SPEED, _RISE_SPEED) * TICK)
        if not in_the_way(self.x, self.y, z) or in_the_way(self.x, self.y, self.z):
            self.z = z

    def _in_the_way(self, tub: Tub, passed: tuple[str, ...], x: float, y: float, z: float) -> Touch | None:
        touches = [
            touch
            for touch in tub.touching(x, y, self.radius * _SOFTNESS)
            if touch.solid.top > z + _LEDGE
            and touch.solid.bottom < z + MIDDLE + self.radius / 2
            and not touch.solid.body
            and touch.solid.look not in passed
        ]
        return min(touches, key=lambda touch: (touch.distance, touch.away), default=None)

    def is_pricked(self, world: "World") -> bool:
        return is_pricked(world, (self.x, self.y, self.z + MIDDLE), self.radius * _SOFTNESS)

    def gap_to(self, x: float, y: float, z: float) -> float:
        return math.dist((self.x, self.y, self.z), (x, y, z))


def is_in_sight(tub: Tub, start: Vec, end: Vec, height: float) -> bool:
    """Say whether the line is free of fixed things above `height` that would stop an empty bubble."""
    return not any(
        solid.top > height + _LEDGE and not solid.body and solid.look not in _SIEVES
        for _, solid in tub.crossed(start, end)
    )


def is_hot(tub: Tub, x: float, y: float, margin: float = 1.0) -> bool:
    return tub.floor_at(x, y) <= tub.water and any(touch.solid.look == "hot" for touch in tub.touching(x, y, margin))
