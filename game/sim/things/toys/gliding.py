"""Moves a disc over the water by its own speed, and bounces it off whatever is fixed."""

from typing import NamedTuple

from game.core.command import TICK, Vec
from game.sim.physics import Tub
from game.sim.things.thing import AnyThing

_BOUNCE = 0.5  # share of its speed that it keeps off a wall
_MOST_SHOVE = 10.0  # px in a tick, so that a gate which shuts on it eases it out
_HARD_BUMP = 90.0  # px/s


class Glide(NamedTuple):
    place: Vec
    velocity: Vec
    bump: Vec | None  # where it hit something hard


def glide(thing: AnyThing, velocity: Vec, height: float, tub: Tub) -> Glide:
    """Return where a thing that is `height` tall is after one tick."""
    (vx, vy), bump = velocity, None
    x, y = thing.x + vx * TICK, thing.y + vy * TICK
    for touch in tub.touching(x, y, thing.radius):
        if touch.solid.body or touch.solid.top <= thing.z or touch.solid.bottom >= thing.z + height:
            continue
        (out_x, out_y), overlap = touch.away, min(thing.radius - touch.distance, _MOST_SHOVE)
        x, y = x + out_x * overlap, y + out_y * overlap
        if (closing := -vx * out_x - vy * out_y) > 0:
            vx, vy = vx + out_x * closing * (1 + _BOUNCE), vy + out_y * closing * (1 + _BOUNCE)
        if closing > _HARD_BUMP:
            bump = x - out_x * thing.radius, y - out_y * thing.radius
    return Glide((x, y), (vx, vy), bump)
