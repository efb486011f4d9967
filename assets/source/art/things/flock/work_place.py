"""Models what ducklings work with: pads with footprints on a tray, the arch of a gap, and the rings of a chain."""

from collections.abc import Iterator

from assets.source.art.modelling import Finish, Model, ball, drum, finish, heap, limb, ring, slab
from assets.source.art.parts.glow import lit
from assets.source.art.parts.paints import INK, NAVY, TEAL, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.flock.work_place import ring_radius


def _footprints() -> Model:
    toes = heap(limb((0, -7, 0), (x, 8, 0), 2.6, WHITE, tip=3.2) for x in (-6, 0, 6))
    return heap(toes.yaw(-side * 14).at(side * 11) for side in (-1, 1)).scaled(1, 1, 6)


def pad(coat: Finish, pressed: float) -> Model:
    return drum(28, 4, 3, lit(coat, pressed)).paint(_footprints().at(z=4)).at(z=8 - 3 * pressed)


def tray(count: int) -> Model:
    return drum(ring_radius(count) + 38, 6, 5, WHITE).paint(drum(ring_radius(count) + 31, 20, 1, NAVY))


def arch(coat: Finish) -> Model:
    """It is a mouse hole, which faces +x."""
    frame = ring(30, 8, coat, arc=180).pitch(90).at(z=22) + limb((0, 30, 0), (0, 30, 22), 8, coat).paired()
    dark = slab(26, 28, 26, 22, INK).at(-22, 0, 22)
    hood = limb((-6, 0, 20), (-22, 0, 20), 35, WHITE).trim(slab(24, 60, 40, 1).at(-26, 0, 40))
    return hood + dark + frame


def swim_ring(coat: Finish) -> Model:
    stripes = slab(60, 9, 20, 1, WHITE).yaw(45) + slab(60, 9, 20, 1, WHITE).yaw(-45)
    return ring(36, 12, coat).paint(stripes) + drum(30, 3, 2, NAVY)


def anchor(coat: Finish) -> Model:
    """Two of these stand at each end of a chain."""
    return limb((0, 0, 0), (0, 0, 30), 7, WHITE) + ball(12, coat).at(z=38)


def recipes() -> Iterator[Recipe]:
    for count in range(1, 9):
        yield Recipe(f"flock/tray/{count}", [tray(count)], FOOTPRINT)
    for wire, coat in enumerate(map(finish, WIRE_COLOURS)):
        yield Recipe(f"flock/pad/{wire}", [pad(coat, 0), pad(coat, 1)], FOOTPRINT)
        yield Recipe(f"flock/arch/{wire}", [arch(coat).yaw(turn) for turn in (-50, -90, -130)])
    # Most chains are on no wire, and are bright all the same.
    for wire, coat in enumerate((*map(finish, WIRE_COLOURS[:-1]), TEAL)):
        yield Recipe(f"flock/ring/{wire}", [swim_ring(coat)], FOOTPRINT)
        yield Recipe(f"flock/anchor/{wire}", [anchor(coat)], FOOTPRINT)
