"""Models the soap dish, empty and full."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, drum, egg, finish, slab
from assets.source.art.parts.ornaments import sparkle
from assets.source.art.parts.paints import GREEN, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from assets.source.art.things.toys.float import soap_bar


def _dish() -> Model:
    """The dish is a scallop shell."""
    scallops = egg(19, 19, 13, finish("#ffd9e6")).at(71, 0, 9).around(14)
    dish = drum(76, 11, 8, finish("#ffd9e6")).at(z=6).melt(scallops, 4).carve(drum(62, 12, 10, WHITE).at(z=23), 6)
    outline = slab(41, 30, 30, 14, GREEN) + slab(37, 26, 32, 11, finish("#e3fbdc"))
    return dish.paint(outline.at(z=10))


def recipes() -> Iterator[Recipe]:
    gleam = sparkle(13).at(44, 0, 46) + sparkle(8).at(-42, -10, 36)
    yield Recipe("thing/dish", [_dish(), _dish() + soap_bar().at(z=10) + gleam], FOOTPRINT, waterline=0)
