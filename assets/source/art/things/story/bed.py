"""Models the nest that the ducks sleep in."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, finish, heap, ring, slab
from assets.source.art.parts.paints import CREAM, WOOD
from assets.source.art.recipe import FOOTPRINT, Recipe


def _nest() -> Model:
    weave = heap(ring(88 + 4 * i, 10, WOOD).at(z=10 + 15 * i) for i in range(3))
    quilt = egg(86, 86, 26, finish("#ffb7d4", 0.0)).paint(
        ball(9, CREAM).at(46, 0, 22).around(8) + ball(11, CREAM).at(z=26)
    )
    pillows = slab(26, 16, 12, 11, CREAM).roll(30).at(0, 58, 58)
    return weave + quilt.at(z=32) + pillows.yaw(26) + pillows.yaw(-26)


def recipes() -> Iterator[Recipe]:
    yield Recipe("prop/nest", [_nest()], FOOTPRINT)
