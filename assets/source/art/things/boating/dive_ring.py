"""Models the ring that a duck from a cannon dives into."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, drum, finish, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import RED, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe


def dive_ring(is_hit: bool = False) -> Model:
    rim = ring(64, 15, RED).paint(slab(24, 14, 24, 0, WHITE).at(64).around(6))
    if is_hit:
        return (rim + drum(54, 3, 2, finish("#ffe36a", glow=0.6)) + star(40, WHITE).at(z=8)).at(z=7)
    return (rim + ring(32, 6, WHITE) + drum(13, 4, 3, RED)).at(z=7)


def recipes() -> Iterator[Recipe]:
    yield Recipe("river/dive_ring", [dive_ring(), dive_ring(True)], FOOTPRINT, waterline=0)
