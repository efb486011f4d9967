"""Models the button that a duck pounds."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, finish, limb, ring
from assets.source.art.parts.glow import lit
from assets.source.art.parts.paints import NAVY, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS


def _button(coat: Finish, pressed: float) -> Model:
    arrow = (
        limb((0, 20, 0), (0, -16, 0), 7, WHITE)
        + limb((0, -21, 0), (17, -2, 0), 7, WHITE)
        + limb((0, -21, 0), (-17, -2, 0), 7, WHITE)
    )
    cap = drum(45, 14, 9, lit(coat, pressed)).paint(arrow.at(z=14))
    return drum(56, 9, 5, NAVY) + ring(49, 3.5, WHITE).at(z=9) + cap.at(z=17 - 17 * pressed)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/button/{wire}", [_button(coat, step / 2) for step in range(3)], FOOTPRINT, waterline=0)
