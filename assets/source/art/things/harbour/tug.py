"""Models the tin tug, at its size in floats.toml."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, finish, heap, ring, slab
from assets.source.art.parts.ornaments import wind_up_key
from assets.source.art.parts.paints import BLUE, GOLD, INK, NAVY, RED, WHITE
from assets.source.art.recipe import FOOTPRINT, Recipe
from assets.source.art.things.harbour.magnet import TIN, magnet_sign
from game.content.tables import load_tables

_TUG = load_tables().floats["tug"]


def tug() -> Model:
    (long, wide), top = (side / 2 for side in _TUG.size), _TUG.top
    hull = (
        slab(long, wide, 60, 44, TIN).trim(drum(long + 24, 22, 0).at(-24), 4).paint(slab(200, 200, 4, 0, RED).at(z=4))
    )
    hull = hull.paint(slab(long - 11, wide - 11, 36, 35, finish("#a9bfe0", metal=0.3)).scaled(1, 1, 0.2).at(z=22))
    hull = hull.paint(magnet_sign(1.0).at(18, -12, 22))
    rivets = heap(ball(2.6, TIN).at(x, wide - 6, 21).paired() for x in range(-54, 60, 18))
    tyres = heap(ring(9, 4.5, INK).roll(90).at(x, -wide - 2, top - 15) for x in (-42, 0, 42))
    ports = ball(6, NAVY).at(0, -15, 4) + ball(6, NAVY).at(18, -15, 4) + ball(6, NAVY).at(-18, -15, 4)
    cabin = slab(32, 14, 17, 7, WHITE).paint(ports) + slab(36, 17, 3.5, 3, BLUE).at(z=18)
    funnel = drum(10, 15, 3, RED).paint(drum(20, 3, 0, WHITE).at(z=4)).carve(drum(6, 6, 1, INK).at(z=14)).at(-8, 0, 34)
    key = wind_up_key(24, GOLD).yaw(90).at(14 - long, 0, top)
    return (hull + rivets).at(z=top - 22) + tyres + (cabin + funnel).at(-22, wide - 18, top + 14) + key


def recipes() -> Iterator[Recipe]:
    yield Recipe("float/tug", [tug()], FOOTPRINT, waterline=0)
