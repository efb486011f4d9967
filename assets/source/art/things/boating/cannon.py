"""Models the water cannon."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, limb, ring
from assets.source.art.parts.paints import NAVY, RED, TEAL, WHITE, YELLOW
from assets.source.art.recipe import FOOTPRINT, Camera, Recipe


def cannon(recoil: float = 0.0) -> Model:
    """Model the cannon on its swivel, which stands on z = 0."""
    barrel = limb((-8, 0, 0), (40 - 10 * recoil, 0, 0), 19 + 3 * recoil, TEAL, tip=12)
    muzzle = ring(12 + 3 * recoil, 5.5, YELLOW).pitch(90).at(48 - 10 * recoil) + ball(10, NAVY).at(44 - 10 * recoil)
    band = ring(18 + 3 * recoil, 3.5, YELLOW).pitch(90).at(6)
    gun = (barrel + muzzle + band + ball(7, RED).at(-29)).pitch(10).at(-5 * recoil, 0, 30)
    return (gun + drum(15, 9, 4, WHITE).at(z=8) + ball(8, RED).at(0, 20, 28).paired()).scaled(1.15)


def duck_cannon() -> Model:
    """Model a fat circus cannon, wide enough for a duck."""
    stripes = ring(34, 8, WHITE).pitch(90)
    barrel = limb((-26, 0, 0), (40, 0, 0), 34, RED).paint(stripes.at(-18) + stripes.at(16))
    muzzle = ring(32, 9, YELLOW).pitch(90).at(62) + drum(30, 8, 2, NAVY).pitch(90).at(68)
    wheels = drum(26, 6, 4, NAVY).paint(drum(10, 9, 0, YELLOW)).roll(90).at(-6, 40, 26).paired()
    return (barrel + muzzle + ball(10, YELLOW).at(-64)).pitch(24).at(z=48) + wheels


def _stand() -> Model:
    """Model the stand for a cannon on the shore."""
    return drum(44, 5, 4, NAVY).paint(ring(34, 4, YELLOW).at(z=5)).at(z=5) + drum(24, 6, 4, RED).at(z=11)


def recipes() -> Iterator[Recipe]:
    yield Recipe("boat/cannon", [cannon(), cannon(1)], Camera(48), facings=24)
    yield Recipe("boat/duck_cannon", [duck_cannon()], Camera(48), facings=20)
    yield Recipe("boat/stand", [_stand()], FOOTPRINT)
