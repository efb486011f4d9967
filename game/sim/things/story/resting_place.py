"""Finds a duckling somewhere to rest near its duck: on something, out of hot water and clear of the ducks' faces."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.core.command import Vec
from game.sim.duck.duck import Duck

if TYPE_CHECKING:
    from game.sim.world import World

Place = tuple[float, float, float]

_ROOMY, _TIGHT = (66.0, 38.0), (36.0, 22.0)  # px from a duck, and from another duckling
_RINGS, _TIGHT_RINGS = (70.0, 108.0, 146.0), (40.0, 58.0)  # px from its duck
_HOP = 60.0  # px up or down that still count as its duck's level
_TOES = 10.0  # px round its middle that must be clear of walls and hot water
_PICKABACK = 34.0  # px


def resting_place(world: "World", duck: Duck, wishes: Sequence[Vec], taken: Sequence[Vec]) -> Place:
    """Return the first of `wishes` that will do, or else a place on a ring round the duck.

    It would rather be on the duck's level than below it, and below it than crowded. With nothing at all to stand on,
    it rides on the duck's back.
    """
    tub, level = world.tub, duck.floor
    ducks = [(one.x, one.y) for one in world.ducks if abs(one.floor - level) <= _HOP]
    for rings, (from_ducks, from_others), lowest in (
        (_RINGS, _ROOMY, level - _HOP),
        (_RINGS, _ROOMY, -math.inf),
        (_TIGHT_RINGS, _TIGHT, -math.inf),
    ):
        for spot in itertools.chain(wishes, _around(duck, rings)):
            if _is_near(spot, ducks, from_ducks) or _is_near(spot, taken, from_others):
                continue
            z = tub.footing(*spot, level + _HOP, _TOES)
            if z is None or (z < lowest and spot not in wishes):
                continue
            if spot in wishes or tub.clear_share((duck.x, duck.y), spot, level + _HOP) == 1:
                return *spot, z
    return duck.x - 22 * math.cos(duck.facing), duck.y - 22 * math.sin(duck.facing), duck.z + _PICKABACK


def _is_near(spot: Vec, others: Sequence[Vec], distance: float) -> bool:
    return any(math.dist(spot, other) < distance for other in others)


def _around(duck: Duck, rings: Sequence[float]) -> Iterator[Vec]:
    """Yield the places on each ring, beginning behind the duck."""
    for radius in rings:
        count = max(10, int(radius / 6.6))
        for number in range(count):
            angle = duck.facing + math.pi + (number + 1) // 2 * (-1) ** number * math.tau / count
            yield duck.x + radius * math.cos(angle), duck.y + radius * math.sin(angle)
