"""Models the plate that a duck sits on."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb
from assets.source.art.parts.glow import lit
from assets.source.art.parts.paints import WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS


def plate(coat: Finish, pressed: float) -> Model:
    """A duck's footprint says what it is for."""
    foot = heap(limb((0, -16, 0), (0, 17, 0), 4, WHITE, tip=6.5).at(0, 16).yaw(a).at(0, -16) for a in (-32, 0, 32))
    pad = drum(44, 7, 5, lit(coat, pressed)).paint((foot + egg(15, 13, 5, WHITE).at(0, 2)).scaled(1, 1, 4).at(z=7))
    lamps = ball(3, lit(YELLOW, 1) if pressed == 1 else coat).at(50.5, 0, 7).around(12)
    return drum(56, 8, 6, WHITE) + lamps + pad.at(z=10 - 8 * pressed)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/plate/{wire}", [plate(coat, step / 2) for step in range(3)], FOOTPRINT, waterline=0)
