"""Models the wind-up shark, and the hammerhead."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, drum, egg, finish, heap, limb
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.ornaments import wind_up_key
from assets.source.art.parts.paints import GOLD, MOUTH, RED, WHITE, YELLOW
from assets.source.art.recipe import Camera, Recipe


def _shark(wag: float) -> Model:
    skin = finish("#6f8fd8")
    body = egg(58, 36, 32, skin).melt(limb((-24, 0, 0), (-72, 12 * wag, 8), 25, skin, tip=8), 8)
    body = body.melt(limb((-6, 0, 24), (-24, 0, 62), 17, skin, tip=3).scaled(1, 0.45, 1), 3)
    body = body.melt(
        limb((0, 0, 0), (-20, 0, 32), 11, skin, tip=3).scaled(1, 0.5, 1).yaw(-30 * wag).at(-72, 12 * wag, 8), 3
    )
    body = body.paint(egg(64, 42, 20, WHITE).at(12, 0, -19), 0.6).carve(egg(24, 27, 8, MOUTH).at(46, 0, -2), 2)
    teeth = heap(limb((0, 0, 2), (0, 0, -5), 3.8, WHITE, tip=1).at(23).yaw(a).at(28) for a in (-66, -33, 0, 33, 66))
    fins = egg(13, 24, 4, skin).yaw(30).at(-2, 42, -4).paired()
    pair = eyes(Eyes.KEEN, skin, "#2a4aa0", (8, 30, 32), 10, apart=13).at(29, 0, 17)
    return (body + teeth + fins + pair + wind_up_key(20, GOLD).yaw(50 * wag).pitch(30).at(-42, 0, 18)).pitch(8).at(z=14)


def hammerhead(wag: float) -> Model:
    mallet = limb((0, -40, 0), (0, 40, 0), 19, RED) + drum(23, 9, 5, YELLOW).roll(90).at(0, 52).paired()
    return (_shark(wag) + mallet.at(68, 0, 16)).at(-10).scaled(1.2)


def recipes() -> Iterator[Recipe]:
    yield Recipe("river/shark", [_shark(-1), _shark(1)], Camera(44), facings=16, waterline=0)
    yield Recipe("river/hammerhead", [hammerhead(-1), hammerhead(1)], Camera(44), facings=16, waterline=0)
