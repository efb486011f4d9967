"""Models the bobber that floats at a fishing spot."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, limb, slab
from assets.source.art.parts.paints import RED, WHITE, YELLOW
from assets.source.art.recipe import Recipe


def bobber(sunk: float) -> Model:
    bobber = ball(12, WHITE).paint(slab(14, 14, 7, 0, RED).at(z=8)) + limb((0, 0, 10), (0, 0, 22), 2, YELLOW, tip=3)
    return bobber.pitch(1.2 * sunk).at(z=5 - sunk)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/bobber", [bobber(sunk) for sunk in (0, 9, 22)], waterline=0)
