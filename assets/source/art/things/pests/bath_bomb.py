"""Models the bath bomb."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, finish, ring, slab
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import WHITE, YELLOW
from assets.source.art.recipe import Recipe


def bath_bomb() -> Model:
    chalk = ball(42, finish("#ff7ad0", 0.2)).paint(slab(50, 50, 22, 0, finish("#9a6cf0", 0.2)).at(z=-22))
    return chalk + ring(42, 4, WHITE) + star(17, YELLOW).at(z=41)


def recipes() -> Iterator[Recipe]:
    yield Recipe("river/bath_bomb", [bath_bomb().roll(roll).at(z=26) for roll in (24, 34)], waterline=0)
