"""Models the mouth of a pipe."""

from collections.abc import Iterator

from assets.source.art.modelling import NOTHING, Model, drum, finish, ring
from assets.source.art.parts.ornaments import suds
from assets.source.art.parts.paints import TEAL, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe


def _pipe(bulge: float) -> Model:
    pipe = drum(42, 20, 4, TEAL).at(z=8).melt(ring(40 + 3 * bulge, 10 + 2 * bulge, TEAL).at(z=28 + 6 * bulge), 3)
    pipe = pipe.carve(drum(31, 20, 4, finish("#0b4658", 0.2, glow=0.5)).at(z=28), 3)
    return pipe + ring(43, 4, WHITE).at(z=8) + (suds(28, 1).at(z=28) if bulge else NOTHING)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/pipe", [_pipe(0), _pipe(1)], FOOTPRINT, waterline=0)
