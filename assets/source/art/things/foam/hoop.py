"""Models the hoop."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, limb, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import GOLD, PINK, PURPLE, ROSE
from assets.source.art.recipe import FOOTPRINT, Recipe


def hoop() -> Model:
    """The hoop is a wand big enough for a whole flock, lying in the water."""
    loop = ring(168, 15, PINK).melt(ball(13, PINK).at(184).around(28), 3).paint(slab(220, 9, 30, 0, ROSE).around(7))
    handle = limb((-180, 0, 0), (-330, 0, 0), 15, PURPLE, tip=19) + star(40, GOLD).at(-205, 0, 14)
    return (loop + handle.yaw(38)).scaled(1, 1, 0.7).at(z=4)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/hoop", [hoop()], FOOTPRINT, waterline=0)
