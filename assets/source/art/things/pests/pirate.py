"""Models the pirate."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, limb, ring, slab
from assets.source.art.parts import paints as coats
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.ornaments import pennant, upright, wind_up_key
from assets.source.art.parts.paints import GOLD, INK, NAVY, RED, WHITE, WOOD, YELLOW
from assets.source.art.recipe import Recipe


def _pirate(sway: float, look: Eyes) -> Model:
    """The pirate is a wind-up parrot, put to sea in a bucket."""
    staves = slab(100, 1, 60, 0, finish("#5d3420")).around(10)
    tub = (
        drum(78, 30, 8, finish("#96552f", 0.5), top=92).at(z=22).paint(staves).carve(drum(78, 12, 6, WOOD).at(z=56), 4)
    )
    tub += ring(88, 6, GOLD).at(z=50) + ring(82, 4, NAVY).at(z=16)
    guns = (limb((60, 0, 36), (104, 0, 44), 13, INK, tip=11) + ring(10, 4, GOLD).pitch(90).at(110, 0, 45)).around(4)
    bones = limb((-20, -24, 0), (-2, 24, 0), 4, WHITE).paired() + egg(16, 15, 4, WHITE).at(14)
    skull = upright((bones + ball(4.4, INK).at(13, 6).paired()).scaled(1, 1, 12))
    sail = egg(76, 16, 62, INK).trim(slab(62, 30, 44, 8), 3).paint(skull).yaw(6 * sway).at(0, 26, 178)
    mast = limb((0, 40, 40), (0, 40, 250), 5, WOOD) + pennant(46, RED, 24 * sway).at(0, 40, 240)
    feathers = finish("#3fd060")
    hat = egg(13, 40, 19, INK).trim(slab(40, 60, 14, 0).at(z=12), 3).paint(ball(6, WHITE).at(12, 0, 9)).at(0, 0, 20)
    beak = limb((22, 0, -2), (36, 0, -7), 11, YELLOW, tip=7).melt(limb((36, 0, -7), (37, 0, -20), 7, YELLOW, tip=2), 2)
    head = ball(27, RED) + beak + hat + eyes(look, RED, "#8a5a30", (25, 32, 14), 9.5)
    wings = egg(9, 24, 12, coats.BLUE).roll(25 + 22 * sway).at(0, 40, 72).paired()
    parrot = egg(27, 30, 30, feathers).at(z=64) + wings + head.pitch(16).roll(7 * sway).at(4, 0, 108)
    return (
        tub + guns.yaw(45) + sail + mast + parrot.yaw(-90).at(0, -26) + wind_up_key(30, GOLD).pitch(-70).at(80, 20, 60)
    )


def recipes() -> Iterator[Recipe]:
    moods = [*(_pirate(s, Eyes.KEEN) for s in (-1, 1)), _pirate(0, Eyes.SQUEEZED), _pirate(-1, Eyes.DIZZY)]
    yield Recipe("river/pirate", moods, waterline=0)
