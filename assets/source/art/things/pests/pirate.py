"""Models the pirate."""

from collections.abc import Iterator

from assets.source.art.modelling import Model, ball, drum, egg, finish, limb, ring, slab
from assets.source.art.parts import paints as coats
from assets.source.art.parts.face import Eyes, eyes
from assets.source.art.parts.ornaments import pennant, upright, wind_up_key
from assets.source.art.parts.paints import GOLD, INK, NAVY, RED, WHITE, WOOD, YELLOW
from assets.source.art.recipe import Camera, Recipe
from assets.source.art.things.toys.float import soap_bar

_Pose = tuple[float, Eyes] | tuple[float, Eyes, float] | tuple[float, Eyes, float, float]


def _head(look: Eyes, jaw: float = 0.0) -> Model:
    hat = egg(13, 40, 19, INK).trim(slab(40, 60, 14, 0).at(z=12), 3).paint(ball(6, WHITE).at(12, 0, 9)).at(0, 0, 20)
    beak = limb((22, 0, -2), (36, 0, -7), 11, YELLOW, tip=7).melt(limb((36, 0, -7), (37, 0, -20), 7, YELLOW, tip=2), 2)
    head = ball(27, RED) + beak + hat + eyes(look, RED, "#8a5a30", (25, 32, 14), 9.5)
    if not jaw:
        return head
    return head + egg(9, 9, 7, coats.MOUTH).at(23, 0, -11 - 4 * jaw) + egg(11, 8, 4, YELLOW).at(24, 0, -14 - 9 * jaw)


def _pirate(sway: float, look: Eyes, jaw: float = 0.0, flap: float = 0.0) -> Model:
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
    feathers, head = finish("#3fd060"), _head(look, jaw)
    wings = egg(9, 24, 12, coats.BLUE).roll(25 + 22 * sway + flap).at(0, 40, 72 + flap / 3).paired()
    parrot = egg(27, 30, 30, feathers).at(z=64) + wings + head.pitch(16).roll(7 * sway).at(4, 0, 108)
    return (
        tub + guns.yaw(45) + sail + mast + parrot.yaw(-90).at(0, -26) + wind_up_key(30, GOLD).pitch(-70).at(80, 20, 60)
    )


def recipes() -> Iterator[Recipe]:
    moods = [*(_pirate(s, Eyes.KEEN) for s in (-1, 1)), _pirate(0, Eyes.SQUEEZED), _pirate(-1, Eyes.DIZZY)]
    yield Recipe("river/pirate", moods, waterline=0)
    poses: dict[str, list[_Pose]] = {
        "idle": [(0, Eyes.KEEN), (0, Eyes.SHUT)],
        "swim": [(-1, Eyes.KEEN), (1, Eyes.KEEN)],
        "talk": [(-0.4, Eyes.KEEN, 1), (0.4, Eyes.KEEN, 0.2)],
        "joy": [(-0.6, Eyes.HAPPY, 1, 35), (0.6, Eyes.HAPPY, 0.6, 15)],
        "worry": [(-0.2, Eyes.WORRIED, 0.1, -40), (0.2, Eyes.WORRIED, 0.1, -40)],
        "surprise": [(0, Eyes.STARTLED, 1.3, 45), (0, Eyes.STARTLED, 1.1, 35)],
        "tears": [(-0.3, Eyes.CRYING, 1, -50), (0.3, Eyes.SOBBING, 0.7, -45)],
    }
    for pose, frames in poses.items():
        yield Recipe(f"pirate/{pose}", [_pirate(*frame) for frame in frames], waterline=0)
    for mood, look in (
        ("joy", Eyes.HAPPY),
        ("worry", Eyes.WORRIED),
        ("surprise", Eyes.STARTLED),
        ("tears", Eyes.TEARFUL),
    ):
        faces = [_head(look, jaw).yaw(-72) for jaw in (0.3, 0.7, 1.2, 0.5, 0.3)]
        yield Recipe(f"portrait/pirate/{mood}", faces, Camera(10, zoom=2.0), aspect=1)
    speech = [*(_head(Eyes.KEEN, jaw) for jaw in (0, 0.5, 1, 0.3)), _head(Eyes.SHUT)]
    yield Recipe("portrait/pirate", [head.yaw(-72) for head in speech], Camera(10, zoom=2.3), aspect=1)
    yield Recipe("prop/soap_bar", [soap_bar().yaw(25).pitch(15)])
    yield Recipe("icon/pirate", [_head(Eyes.KEEN).yaw(-72)], Camera(10, zoom=1.2), aspect=1)
