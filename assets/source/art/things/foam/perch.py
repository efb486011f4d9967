"""Models the perch."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, drum, finish, heap, ring
from assets.source.art.parts.foam import LEMON, puff, trunk
from assets.source.art.parts.paints import WOOD
from assets.source.art.recipe import Recipe


def _perch() -> Model:
    """The perch is a tree with a nest on top."""
    boughs = heap(puff(44, LEMON, n, 16).at(46, 0, 170 + 10 * (n % 2)).yaw(72 * n + 20) for n in range(5))
    twigs = heap(ring(33 + n % 2 * 3, 5, WOOD).pitch(7).yaw(100 * n).at(z=214 + 5 * n) for n in range(3))
    return trunk(170) + boughs + puff(46, LEMON).at(z=172) + twigs + drum(32, 4, 2, finish("#b9783c", 0.2)).at(z=216)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/perch", [_perch()])
