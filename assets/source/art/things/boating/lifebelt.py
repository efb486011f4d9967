"""Models the lifebelt."""

from collections.abc import Iterator

from assets.source.art.modelling import ring, slab
from assets.source.art.parts.paints import ORANGE, WHITE
from assets.source.art.recipe import Camera, Recipe


def recipes() -> Iterator[Recipe]:
    stripes = slab(20, 8, 20, 0, WHITE).at(36).around(4)
    yield Recipe("river/lifebelt", [ring(35, 14, ORANGE).paint(stripes).at(z=7)], Camera(50), waterline=0)
