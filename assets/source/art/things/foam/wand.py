"""Models the bubble wand."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, limb, mark, ring
from assets.source.art.parts.ornaments import star, upright
from assets.source.art.parts.paints import GOLD, PINK, PURPLE
from assets.source.art.recipe import Recipe


def wand() -> Model:
    """The wand stands upright, with its ring toward the camera and marked."""
    loop = ring(19, 4.6, PINK).melt(ball(3.6, PINK).at(24).around(12), 1) + mark()
    handle = limb((0, 0, 0), (0, 0, 42), 4.6, PURPLE, tip=3.6) + upright(star(10, GOLD)).at(0, -4, 38)
    return handle + loop.roll(62).at(z=60)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/wand", [wand()])
