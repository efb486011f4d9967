"""Models a pair of muddy paw prints."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, egg, heap
from assets.source.art.parts.paints import MUD
from assets.source.art.recipe import FOOTPRINT, Recipe


def _paw_prints() -> Model:
    toes = heap(egg(8, 6, 1.5, MUD).at(22).yaw(aside) for aside in (-54, -19, 19, 54))
    paw = egg(12, 15, 1.5, MUD) + toes
    return paw.yaw(8).at(-42, 24) + paw.yaw(-8).at(42, -24)


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/paw_prints", [_paw_prints()], FOOTPRINT, facings=8)
