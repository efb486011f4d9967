"""Models Captain Mabel."""

from collections.abc import Iterator
from functools import partial

from assets.source.art.characters.duck_body import WATERLINE, Pose
from assets.source.art.characters.duck_poses import AFLOAT
from assets.source.art.characters.moods import mood_portraits, mood_recipes, posed_head
from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, limb, ring
from assets.source.art.parts.face import Eyes, cheeks, eyes
from assets.source.art.parts.paints import GOLD, MOUTH, NAVY, ORANGE, RED, WHITE
from assets.source.art.recipe import Camera, Recipe

_COAT = finish("#3a4778")
_SPEECH = (Pose(), Pose(beak=0.45, nod=2), Pose(beak=0.9, nod=4), Pose(beak=0.3, tilt=-2), Pose(Eyes.SHUT))


def _mabel_head(pose: Pose) -> Model:
    mask = egg(18, 13, 17, WHITE).at(12, 8, -3).paired()
    head = egg(24, 25, 23, _COAT).paint(mask, 0.6).paint(cheeks(24, 48, -16, 4.5, "#ffb0b8"), 3)
    upper = limb((20, 0, -4), (35, 0, -5), 7, ORANGE, tip=2.4).scaled(1, 1.25, 0.75)
    lower = (limb((0, 0, 0), (12, 0, 0), 5, ORANGE, tip=2) + ball(4, MOUTH).at(1, 0, 2)).pitch(-40 * pose.beak)
    band = drum(21, 5, 2, NAVY).at(z=2) + egg(15, 18, 2.4, NAVY).pitch(-8).at(17, 0, -1)
    cap = band + egg(27, 27, 8, WHITE).at(1, 0, 12) + egg(3, 6, 6, GOLD).at(23, 0, 7) + ring(21, 1.4, GOLD).at(z=1)
    pair = eyes(pose.eyes, WHITE, "#3d9fd0", (22.2, 26, 10), 7.6, lashes=True)
    return head + upper + lower.at(19, 0, -8) + pair + cap.at(z=19).pitch(22).roll(-9)


def mabel(pose: Pose) -> Model:
    body = egg(27, 29, 34, _COAT).at(z=34).paint(egg(22, 21, 28, WHITE).at(12, 0, 30), 0.6)
    buttons = heap(ball(2.6, GOLD).at(25.5, 7, z) for z in (30, 40)).paired()
    scarf = ring(19, 5, RED).at(2, 0, 57) + limb((20, 8, 55), (27, 13, 44), 4.5, RED, tip=2.5)

    def flipper(raised: float) -> Model:
        return egg(8, 5, 20, _COAT).at(z=-16).roll(24 + raised).at(2, 25, 50)

    spyglass = limb((0, 0, 0), (26, 0, 0), 4, GOLD, tip=6.5).pitch(30).at(4, -38, 24)
    feet = egg(13, 9, 4, ORANGE).yaw(16).at(14 + 5 * pose.stride, 12, 4).paired()
    head = _mabel_head(pose).pitch(10 + pose.nod).roll(pose.tilt).at(3, 0, 74)
    limbs = flipper(20 + 1.4 * pose.wave + min(pose.wings, 20) + pose.arms) + flipper(1.2 * pose.arms).mirrored() + feet
    return pose.sprung((body + buttons + scarf + limbs + spyglass + head).roll(pose.roll))


def recipes() -> Iterator[Recipe]:
    poses = {
        "idle": [Pose(), Pose(Eyes.SHUT)],
        "swim": [Pose(stride=s, roll=4 * s, wings=20) for s in (-1, 1)],
        "talk": AFLOAT["talk"],
    }
    for move, frames in poses.items():
        yield Recipe(f"mabel/{move}", [mabel(pose) for pose in frames], facings=8, waterline=WATERLINE, also_dry=True)
    sittings = [posed_head(_mabel_head, pose).yaw(-72) for pose in _SPEECH]
    yield Recipe("portrait/mabel", sittings, Camera(10, zoom=3.0), aspect=1)
    yield from mood_recipes("mabel", mabel, WATERLINE)
    yield from mood_portraits("mabel", partial(posed_head, _mabel_head), Camera(10, zoom=3.0))
