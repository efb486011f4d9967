"""Models the tin bollard."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, ring
from assets.source.art.parts.paints import NAVY, RED
from assets.source.art.recipe import FOOTPRINT, Recipe
from assets.source.art.things.harbour.magnet import TIN, magnet_sign


def bollard() -> Model:
    post = drum(19, 30, 4, TIN).at(z=30).melt(egg(29, 29, 13, TIN).at(z=64), 5).paint(magnet_sign(0.55).at(0, -2, 76))
    return post + drum(30, 6, 4, NAVY).at(z=4) + ball(3, TIN).at(25, 0, 10).around(8) + ring(20, 3, RED).at(z=34)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/bollard", [bollard()], FOOTPRINT, waterline=0)
