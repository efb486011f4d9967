"""Models the glow star."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, finish
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.ornaments import star
from assets.source.art.recipe import Recipe, cycle


def _glow_star() -> Model:
    glow = finish("#d8ff9a", glow=0.55)
    return star(30, glow, plump=0.45).pitch(90) + eyes(Eyes.HAPPY, glow, "#000000", (9.4, 0, 10), 5, apart=6)


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/glow_star", [_glow_star().pitch(22).yaw(45 * s - 90) for s, _ in cycle(8)])
