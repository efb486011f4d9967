"""Models Olive the octopus, sculptor in foam. Like the ducks, she stands on z = 0."""

import itertools
import math
from collections.abc import Iterator

from assets.source.art.characters.duck_body import WATERLINE, Pose
from assets.source.art.characters.moods import mood_portraits, mood_recipes
from assets.source.art.modelling import Model, Vec, ball, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.face import Eyes, cheeks, eyes, grin
from assets.source.art.parts.ornaments import suds
from assets.source.art.parts.paints import CHROME, GOLD, MOUTH, TONGUE, WHITE, WOOD
from assets.source.art.recipe import Camera, Recipe

_SKIN, _SPOT, _SUCKER = finish("#c46be8"), finish("#dd9cf6"), finish("#ffd3ea")
_FELT, _SILK = finish("#e8384f", 0.1), finish("#ffd23e", 0.5)
_SPEECH = (Pose(), Pose(beak=0.45, nod=2), Pose(beak=0.9, nod=4, tilt=4), Pose(beak=0.3, tilt=-3), Pose(Eyes.SHUT))


def _head(pose: Pose) -> Model:
    spots = heap(ball(size, _SPOT).at(40).pitch(up).yaw(aside) for size, up, aside in ((7, 20, 96), (5, 2, 122)))
    head = egg(37, 39, 38, _SKIN).at(-3, 0, 6).melt(egg(31, 33, 22, _SKIN).at(3, 0, -14), 8).paint(spots.paired())
    head = head.paint(cheeks(36, 47, -20, 7, "#ff8fc0"), 3)
    if pose.eyes is Eyes.HAPPY:
        head = head.carve(grin(13, pose.beak).at(32, 0, -14), 1).paint(egg(9, 5, 2.6, TONGUE).at(29, 0, -20))
    elif pose.beak:
        head = head.carve(egg(9, 7, 2 + 5 * pose.beak, MOUTH).at(32, 0, -17), 1.5)
        head = head.paint(egg(8, 4.5, 2.6, TONGUE).at(28, 0, -18 - 4 * pose.beak))
    else:
        head = head.paint(ring(10, 1.2, MOUTH, arc=90).pitch(-90).scaled(12, 1, 1).at(32, 0, -8), 0.01)
    beret = egg(33, 33, 10, _FELT).at(z=5).melt(egg(25, 25, 7, _FELT), 3) + limb((0, 0, 12), (0, 2, 21), 2.8, _FELT)
    pair = eyes(pose.eyes, _SKIN, "#3f9e58", (33.4, 25, 4), 11, lashes=True)
    return (head + pair + beret.at(z=39).roll(-22).pitch(14)).pitch(pose.nod).roll(pose.tilt)


def _tentacle(rise: float, curl: float) -> tuple[Model, Vec]:
    """Model one along +x, dipping to the water and curling up, and say where its tip is."""
    joints, slope = [(16.0, 0.0, 34.0)], -28.0
    for length, bend in ((22, 0), (17, 36 + rise), (14, 38), (11, curl), (8, curl)):
        slope += bend
        x, y, z = joints[-1]
        joints.append((x + length * math.cos(math.radians(slope)), y, z + length * math.sin(math.radians(slope))))
    pieces = [
        limb(start, end, 11.5 - 1.6 * n, _SKIN, tip=9.9 - 1.6 * n)
        for n, (start, end) in enumerate(itertools.pairwise(joints))
    ]
    suckers = heap(ball(3.6 - 0.5 * n, _SUCKER).at(x + 5.4 - n, 0, z - 2) for n, (x, _, z) in enumerate(joints[2:5]))
    return pieces[0].melt(heap(pieces[1:]), 1.5) + suckers, joints[-1]


def olive(pose: Pose) -> Model:
    sway = 14 * pose.stride + 16 * pose.beak
    arms = heap(
        _tentacle(pose.arms / 3, 52 + sway * (-1) ** n)[0].yaw(turn)
        for n, turn in enumerate((24, -24, 118, -118, 160, -160))
    )
    raised, tip = _tentacle(26 + sway, 12)
    trowel = limb((0, 0, -6), (0, 0, 12), 3.2, WOOD) + limb((0, 0, 20), (0, 0, 38), 9, CHROME, tip=2).scaled(0.25, 1, 1)
    tools = (raised + trowel.yaw(70).at(*tip)).yaw(-70) + (raised + suds(17, 4, 10).at(*tip)).yaw(70)
    bow = egg(4, 9, 6, _SILK).roll(20).at(0, 9).paired() + ball(4.4, GOLD).at(2)
    scarf = ring(25, 5.5, _SILK).paint(slab(40, 1.6, 9, 0, WHITE).around(5)) + bow.at(31, 0, -2)
    body = arms + tools + scarf.at(z=42) + _head(pose).pitch(12).at(0, 0, 76)
    return pose.sprung(body.roll(pose.roll).scaled(1.15))


def recipes() -> Iterator[Recipe]:
    moves = {
        "idle": [Pose(), Pose(Eyes.SHUT)],
        "swim": [Pose(stride=1)],
        "talk": _SPEECH[2:4],
    }
    for move, poses in moves.items():
        yield Recipe(f"olive/{move}", [olive(pose) for pose in poses], facings=8, waterline=WATERLINE, also_dry=True)
    yield Recipe("portrait/olive", [_head(pose).yaw(-72) for pose in _SPEECH], Camera(10, zoom=2.0), aspect=1)
    yield from mood_recipes("olive", olive, WATERLINE)
    yield from mood_portraits("olive", _head, Camera(10, zoom=2.0))
