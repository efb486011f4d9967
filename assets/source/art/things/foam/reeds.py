"""Models the reeds."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, heap, limb, slab
from assets.source.art.parts.foam import BERRY, LILAC, PINE, puff
from assets.source.art.parts.paints import SUDS, WHITE
from assets.source.art.recipe import Recipe


def _reed(coat: Finish, height: float) -> Model:
    """A reed is a bendy straw, tall enough to stop a bubble."""
    stripes = heap(slab(20, 20, 5, 0, coat).pitch(28).at(z=z) for z in range(14, int(height), 26))
    straw = limb((0, 0, 0), (0, 0, height), 6, WHITE).paint(stripes)
    return straw + limb((0, 0, height), (0, 0, height + 26), 10, coat) + puff(13, SUDS, 1, 8).at(z=4)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/reed", [_reed(PINE, 132), _reed(LILAC, 104), _reed(PINE, 118), _reed(BERRY, 96)])
