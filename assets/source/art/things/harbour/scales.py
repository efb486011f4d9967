"""Models a pan of the scales."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, drum, finish, ring
from assets.source.art.parts.paints import GOLD
from assets.source.art.recipe import FOOTPRINT, Recipe


def pan() -> Model:
    """Its top is at height 0."""
    dish = drum(72, 9, 6, GOLD, top=86).paint(drum(74, 3, 0, finish("#fff3da", 0.6)).at(z=9))
    return dish.at(z=-9) + ring(84, 5, GOLD)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/pan", [pan()], FOOTPRINT)
