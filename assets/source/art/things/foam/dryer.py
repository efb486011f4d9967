"""Models the hair-dryer."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, egg, finish, limb, mark, slab
from assets.source.art.parts.paints import CHROME, NAVY, RED, WHITE
from assets.source.art.recipe import Recipe
from game.gfx.atlas import WIRE_COLOURS


def dryer(coat: Finish) -> Model:
    """The dryer stands on its handle, and blows along +x."""
    barrel = egg(46, 40, 40, coat).at(-16).melt(drum(31, 40, 6, coat, top=25).pitch(-90).at(38), 10)
    barrel = barrel.paint(slab(5, 60, 60, 0, WHITE).at(16)).paint(egg(17, 70, 17, WHITE).at(-20))
    nozzle = drum(29, 10, 4, CHROME).carve(drum(21, 14, 2, NAVY).at(z=8), 2).pitch(-90).at(80)
    handle = limb((-22, 0, -20), (-6, 0, -104), 18, coat, tip=15) + slab(6, 7, 11, 4, RED).at(2, 0, -62)
    return (barrel + nozzle + handle + mark().at(92)).at(z=126) + drum(42, 13, 9, WHITE, top=32).at(z=10)


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/dryer/{wire}", [dryer(coat)], facings=8)
