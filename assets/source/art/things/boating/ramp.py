"""Models the ramp that the boat jumps from."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, limb, slab
from assets.source.art.parts import paints as coats
from assets.source.art.parts.paints import RED, WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe


def ramp() -> Model:
    chevron = limb((14, 0, 0), (-12, 34, 0), 7, RED).paired().scaled(1, 1, 4)
    board = slab(84, 66, 7, 6, YELLOW).paint(chevron.at(-44) + chevron + chevron.at(44))
    rails = limb((-80, 66, 5), (80, 66, 5), 7, WHITE).paired()
    return (board + rails).pitch(13).at(z=18) + limb((62, -56, 4), (62, 56, 4), 18, coats.BLUE)


def recipes() -> Iterator[Recipe]:
    yield Recipe("river/ramp", [ramp()], FOOTPRINT, facings=12, waterline=0)
