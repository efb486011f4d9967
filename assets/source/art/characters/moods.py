"""Poses any character for joy, worry, surprise and tears, in the tub and in portraits."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from assets.source.art.characters.duck_body import Pose
from assets.source.art.modelling import Model
from assets.source.art.parts.face import Eyes
from assets.source.art.recipe import Camera, Recipe

# Each has an outline of its own, so that it reads from behind: stretched and waving, huddled, recoiling, slumped.
MOODS = {
    "joy": [
        Pose(Eyes.HAPPY, beak=1, nod=6, tilt=11, wings=122, tail=24, pitch=9, roll=5, squash=1.06, lift=8),
        Pose(Eyes.HAPPY, beak=0.75, nod=6, tilt=-11, wings=84, tail=-24, pitch=5, roll=-5, squash=0.96),
    ],
    "worry": [
        Pose(Eyes.WORRIED, beak=0.22, nod=5, turn=11 * s, neck=(0, -5), wings=44, reach=128, roll=2 * s, squash=0.92)
        for s in (-1, 1)
    ],
    "surprise": [
        Pose(Eyes.STARTLED, beak=1.15, nod=-7, neck=(-3, 10), wings=76, toes=45, pitch=15, squash=1.12, lift=5),
        Pose(Eyes.STARTLED, beak=1.0, nod=-6, neck=(-3, 8), wings=66, toes=35, pitch=13, squash=1.08, lift=3),
    ],
    "tears": [
        Pose(Eyes.CRYING, beak=0.95, nod=13, neck=(0, -3), wings=28, toes=30, pitch=3, squash=0.93),
        Pose(Eyes.SOBBING, beak=0.6, nod=6, neck=(1, -6), wings=8, toes=30, squash=0.87),
    ],
}
# For each mood's portrait: the eyes, the eyes in a blink, the least that the mouth opens, the nod and the tilt.
_FACES = {
    "joy": (Eyes.HAPPY, Eyes.HAPPY, 0.6, 4, 9),
    "worry": (Eyes.WORRIED, Eyes.WINCING, 0.2, -6, -6),
    "surprise": (Eyes.STARTLED, Eyes.WIDE, 0.75, 3, 0),
    "tears": (Eyes.TEARFUL, Eyes.WEEPING, 0.25, -4, 5),
}


def posed_head(head: Callable[[Pose], Model], pose: Pose) -> Model:
    return head(pose).pitch(pose.nod).roll(pose.tilt)


def mood_recipes(
    name: str, body: Callable[[Pose], Model], waterline: float, *, also_dry: bool = True
) -> Iterator[Recipe]:
    for mood, poses in MOODS.items():
        frames = [body(pose) for pose in poses]
        yield Recipe(f"{name}/{mood}", frames, facings=8, waterline=waterline, also_dry=also_dry)


def mood_portraits(name: str, sitter: Callable[[Pose], Model], camera: Camera) -> Iterator[Recipe]:
    camera = camera._replace(zoom=0.85 * camera.zoom)  # these are shown only beside subtitles, and there are many
    for mood, (eyes, blink, least, nod, tilt) in _FACES.items():
        still = Pose(eyes, beak=least, nod=nod, tilt=tilt)
        talking = (replace(still, beak=least + 0.55 * wide, nod=nod + 4 * wide) for wide in (0.5, 1, 0.3))
        poses = (still, *talking, replace(still, eyes=blink))
        yield Recipe(f"portrait/{name}/{mood}", [sitter(pose).yaw(-72) for pose in poses], camera, aspect=1)
