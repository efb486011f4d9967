"""Models the drain's mud, as a lump with a grumpy face that shrinks as it is washed."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, egg, limb
from assets.source.art.parts.paints import INK, MUD, WHITE
from assets.source.art.recipe import SHORTENED, Recipe


def _clog() -> Model:
    lump = egg(50, 44, 36, MUD).at(z=34)
    for turn, out, up, size in ((20, 40, 22, 20), (110, 34, 52, 17), (170, 42, 20, 21), (250, 36, 12, 15)):
        lump = lump.melt(ball(size, MUD).at(out, 0, up).yaw(turn), 8)
    for side in (-1, 1):
        eye = ball(11, WHITE).at(17 * side, -33, 50) + ball(5.5, INK).at(15 * side, -40, 54)
        lump += eye + limb((7 * side, -37, 62), (28 * side, -28, 68), 3.6, INK)
    return lump


def recipes() -> Iterator[Recipe]:
    yield Recipe("rescue/clog", [_clog().scaled(size) for size in (1.15, 0.98, 0.82, 0.66)], SHORTENED)
