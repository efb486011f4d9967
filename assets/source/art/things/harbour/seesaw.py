"""Models the see-saw and its weight."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.paints import BLUE, NAVY, RED, WHITE, WOOD, YELLOW
from assets.source.art.recipe import FOOTPRINT, Recipe
from game.kinds.harbour.seesaw import SEESAW_SIZE


def seesaw(tipped: float) -> Model:
    """The see-saw is a ruler on a cotton reel. Its seat is to the west."""
    marks = heap(slab(1.4, 9 + 5 * (i % 2), 9, 0, NAVY).at(12 * i, -30) for i in range(-5, 6))
    foot = heap(limb((0, -14, 0), (0, 15, 0), 4, WHITE, tip=6).at(0, 14).yaw(a).at(0, -14) for a in (-32, 0, 32))
    seat = drum(SEESAW_SIZE.pad, 7, 6, BLUE).paint((foot + egg(14, 12, 5, WHITE).at(0, 2)).scaled(1, 1, 3).at(z=7))
    arrow = heap(limb((0, -20, 0), end, 6.5, WHITE) for end in ((0, 22, 0), (17, -2, 0), (-17, -2, 0)))
    pedal = drum(SEESAW_SIZE.pad, 7, 6, RED).paint(arrow.at(z=7))
    rims = ring(SEESAW_SIZE.pad - 2, 4, WHITE).at(SEESAW_SIZE.arm, 0, 4).around(2)
    plank = (
        slab(SEESAW_SIZE.arm, 30, 5, 4, YELLOW).paint(marks)
        + seat.at(-SEESAW_SIZE.arm)
        + pedal.at(SEESAW_SIZE.arm)
        + rims
    )
    reel = drum(22, 44, 3, finish("#ff6fa5", 0.2)) + drum(27, 5, 3, WOOD).at(z=46) + drum(27, 5, 3, WOOD).at(z=-46)
    reel += drum(7, 3, 2, NAVY).at(z=50)
    return reel.roll(90).at(z=10) + plank.pitch(11.3 * (1 - 2 * tipped)).at(
        z=(SEESAW_SIZE.low + SEESAW_SIZE.high) / 2 - 6
    )


def weight() -> Model:
    iron = finish("#56608c", 0.8)
    body = drum(38, 26, 8, iron, top=28).at(z=26).paint(drum(50, 4, 0, YELLOW).at(z=12))
    return (
        body
        + ring(13, 4.6, iron).roll(90).at(z=60)
        + eyes(Eyes.SHUT, iron, "#000000", (32, 20, 0), 9).yaw(-90).at(z=34)
    )


def recipes() -> Iterator[Recipe]:
    yield Recipe("harbour/seesaw", [seesaw(step / 4) for step in range(5)], FOOTPRINT)
    yield Recipe("harbour/seesaw_west", [seesaw(step / 4).scaled(-1, 1, 1) for step in range(5)], FOOTPRINT)
    yield Recipe("harbour/weight", [weight()], FOOTPRINT)
