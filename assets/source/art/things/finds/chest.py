"""Models the chest and the star in it."""

from collections.abc import Iterator

from assets.source.art.modelling import NOTHING, Model, ball, drum, egg, finish, heap, ring, slab
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.glow import lit
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import GOLD, NAVY, RAINBOW
from assets.source.art.recipe import FOOTPRINT, Recipe, cycle


def chest(opening: float) -> Model:
    timber, straps = finish("#c9713a", 0.6), slab(5, 50, 50, 0, GOLD).at(26).around(2)
    box = slab(41, 28, 19, 5, timber).paint(straps).carve(slab(34, 21, 16, 3, finish("#6b3320")).at(z=14))
    lid = drum(28, 41, 5, timber).pitch(90).scaled(1, 1, 0.7).trim(slab(50, 40, 20, 0).at(z=20)).paint(straps)
    lid += slab(7, 3, 8, 2.5, GOLD).paint(ball(2.6, NAVY).at(0, -3, -1)).at(0, -28, 0)
    hoard = egg(31, 19, 7, lit(GOLD, 1)).at(z=26) + heap(
        ball(5, c).at(12 * i - 24, 7 * (-1) ** i, 32) for i, c in enumerate(RAINBOW[:5])
    )
    return box.at(z=15) + (hoard if opening else NOTHING) + lid.at(0, -28).roll(-opening).at(0, 28, 34)


def prize_star() -> Model:
    """The star faces +x."""
    body = star(33, finish("#ffd12e", glow=0.25), plump=0.47).scaled(1, 1, 0.9).pitch(90)
    smile = ring(4, 1, finish("#8c2340"), arc=140).pitch(-90).at(11.8, 0, -2.5)
    return body + eyes(Eyes.OPEN, GOLD, "#8a5a30", (10.2, 0, 16), 4.6, apart=6.4) + smile


def recipes() -> Iterator[Recipe]:
    yield Recipe("thing/chest", [chest(opening) for opening in (0, 30, 75, 108)], FOOTPRINT, waterline=0)
    yield Recipe("thing/star", [prize_star().pitch(22).yaw(50 * s - 90).at(z=34) for s, _ in cycle(12)])
