"""Models the bathroom scales."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, finish, heap, limb, slab
from assets.source.art.parts.paints import CREAM, GREEN, RED, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS


def scales(coat: Finish, needle: float) -> Model:
    """The dial is on the south side, where Dozer does not cover it."""
    toes = heap(drum(21, 30, 0, WHITE).at(0, 74).yaw(turn) for turn in (-57, -20, 20, 57)).at(0, -12)
    tray = slab(150, 126, 6, 6, WHITE) + slab(138, 114, 8, 7, coat).paint(toes + drum(46, 30, 0, WHITE).at(0, -24))
    dial = drum(50, 9, 5, coat) + drum(41, 10, 2, CREAM).paint(drum(20, 30, 0, GREEN).at(34))
    return tray + (dial + limb((0, 0, 12), (33, 0, 12), 5, RED, tip=2).yaw(needle)).at(0, -160)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/scales/{wire}", [scales(coat, needle).at(z=4) for needle in (180, 0)], FOOTPRINT)
