"""Models the plate that a duck sits on."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, egg, finish, limb, slab
from assets.source.art.parts.glow import lit
from assets.source.art.parts.paints import WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS


def plate(coat: Finish, pressed: float) -> Model:
    """The plate is low and square, where a button is tall and round. It shows a sitting duck."""
    duck = egg(25, 15, 30, WHITE).at(-3, -11) + egg(13, 13, 30, WHITE).at(9, 12) + egg(9, 4, 30, WHITE).at(24, 10)
    duck += limb((-20, -8, 0), (-28, 3, 0), 8, WHITE, tip=3).scaled(1, 1, 4)
    pad = slab(45, 45, 6, 5, lit(coat, pressed)).paint(duck.at(z=6))
    lamps = ball(5, lit(YELLOW, 1) if pressed == 1 else coat).at(49, 49, 6).around(4)
    return slab(55, 55, 7, 6, WHITE) + lamps + pad.at(z=8 - 6 * pressed)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/plate/{wire}", [plate(coat, step / 2) for step in range(3)], FOOTPRINT, waterline=0)
