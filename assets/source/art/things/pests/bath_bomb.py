"""Models the bath bomb."""

from collections.abc import Iterator

from assets.source.art.modelling import ball, finish, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import WHITE, YELLOW
from assets.source.art.recipe import Recipe


def recipes() -> Iterator[Recipe]:
    chalk = ball(42, finish("#ff7ad0", 0.2)).paint(slab(50, 50, 22, 0, finish("#9a6cf0", 0.2)).at(z=-22))
    bomb = chalk + ring(42, 4, WHITE) + star(17, YELLOW).at(z=41)
    yield Recipe("river/bath_bomb", [bomb.roll(roll).at(z=26) for roll in (24, 34)], waterline=0)
