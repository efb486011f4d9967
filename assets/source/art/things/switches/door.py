"""Models a gate's posts. The game draws the gate between them."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, drum, egg, finish, heap
from assets.source.art.parts.glow import lit
from assets.source.art.parts.paints import GOLD, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS


def _gate_post(coat: Finish, glow: float) -> Model:
    post = drum(15, 46, 5, WHITE).paint(heap(drum(20, 7, 0, coat).at(z=z) for z in (-24, 4, 32))).at(z=36)
    return (
        post + drum(21, 8, 6, WHITE) + drum(18, 4, 3, GOLD).at(z=82) + egg(16, 14, 13, lit(coat, 1.4 * glow)).at(z=96)
    )


def recipes() -> Iterator[Recipe]:
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"thing/gate_post/{wire}", [_gate_post(coat, glow) for glow in (0, 1)], FOOTPRINT, waterline=0)
