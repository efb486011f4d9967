"""Models the tin tag on Dozer's collar, by which the magnet tows him."""

from collections.abc import Iterator

from assets.source.art.modelling import drum, ring
from assets.source.art.parts.ornaments import heart, upright
from assets.source.art.parts.paints import CHROME, RED
from assets.source.art.recipe import SHORTENED, Recipe


def recipes() -> Iterator[Recipe]:
    tag = upright(drum(28, 4, 3, CHROME) + heart(14, RED).at(z=5) + ring(7, 3, CHROME).at(0, 31))
    yield Recipe("rescue/tag", [tag], SHORTENED)
