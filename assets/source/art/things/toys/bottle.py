"""Models the shampoo bottle and what it spills."""

import random
from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, ring
from assets.source.art.parts.ornaments import suds
from assets.source.art.parts.paints import CREAM, PURPLE, TEAL, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe

_SHAMPOO = finish("#62e0b4", pearl=0.3)


def bottle() -> Model:
    """The bottle is round-bottomed, so that it rights itself."""
    label = drum(60, 17, 0, CREAM).at(z=52)
    bubbles = heap(ball(size, TEAL).at(x, -36, z) for x, z, size in ((-9, 50, 9), (9, 57, 6), (11, 45, 4)))
    body = egg(39, 39, 42, PURPLE).at(z=40).melt(drum(15, 26, 5, PURPLE).at(z=92), 20).paint(label).paint(bubbles)
    return body + drum(19, 11, 5, _SHAMPOO).at(z=124) + suds(13, 4, 8).at(z=138)


def _spill() -> Model:
    dice = random.Random(2)
    lobes = heap(egg(44, 44, 4, _SHAMPOO).at(dice.uniform(96, 112)).yaw(40 * i + dice.uniform(-8, 8)) for i in range(9))
    swirl = ring(92, 5, WHITE, arc=70).yaw(130).at(z=4) + ring(66, 4, WHITE, arc=50).yaw(-40).at(z=4)
    froth = heap(suds(size, size, 8).at(124).yaw(turn) for size, turn in ((15, 20), (19, 165), (13, 250), (11, 300)))
    return drum(122, 4, 4, _SHAMPOO).melt(lobes, 8).paint(swirl, 2) + froth


def recipes() -> Iterator[Recipe]:
    fallen = bottle().at(z=-40).scaled(1.1)
    yield Recipe("thing/bottle", [fallen.pitch(-lean).at(z=44) for lean in (0, 12, 48, 98)])
    yield Recipe("bottle/spill", [_spill()], FOOTPRINT)
