"""Poses Dozer for scenes, wading and ashore. He turns left and right, but never hides his face."""

from collections.abc import Iterator
from dataclasses import replace

from assets.source.art.modelling import Model, mark
from assets.source.art.parts.face import Eyes
from assets.source.art.recipe import Recipe
from assets.source.art.things.dog.dozer_ashore import Stance, both, sitting, standing
from assets.source.art.things.dog.puppy import Paw, Romp, mud, puppy

_HEADINGS = (48.0, 90.0, 132.0)
_CHEERING, _TUCKED, _FLUNG = Paw((84, 142, 150), 80), Paw((120, 48, 12)), Paw((92, 150, 70), 60)

_IDLE = [Romp(jaw=0.55, tilt=4 * s, ears=(8 + 5 * s, 8 - 5 * s), tail=38 * s) for s in (-1, 1)]
_SIT = Romp(jaw=0.35, tongue=46, nod=4, tilt=11, ears=(16, 0), tail=40)
_JOY = [
    Romp(Eyes.HAPPY, jaw=1, tongue=84, curl=(40 * s, -60), tilt=11 * s, ears=(72 + 24 * s, 72 - 24 * s), tail=44 * s)
    for s in (-1, 1)
]
_WORRY = Romp(Eyes.WORRIED, -22, 0, tongue=0, nod=4, tilt=-7, neck=(8, -30), ears=(-20, -20), tail=84)
_SURPRISE = Romp(Eyes.STARTLED, jaw=1.2, tongue=0, nod=4, neck=(-10, 16), ears=(128, 128))
_TEARS = [
    Romp(eyes, -22, jaw, tongue=0, nod=nod, neck=(4, up), ears=(-18, -18), tail=84)
    for eyes, jaw, nod, up in ((Eyes.CRYING, 0.9, 14, -12), (Eyes.SOBBING, 0.5, 7, -24))
]
_WADING = {
    "idle": _IDLE,
    "sit": [replace(_SIT, rear=16, left=Paw((84, 54, 9)), right=Paw((84, 54, 9)))],
    "joy": [replace(_JOY[0], rear=14, left=_CHEERING), replace(_JOY[1], rear=14, right=_CHEERING)],
    "worry": [replace(_WORRY, left=_TUCKED, right=_TUCKED)],
    "surprise": [replace(_SURPRISE, rear=16, left=_FLUNG, right=_FLUNG)],
    "tears": [replace(romp, left=_TUCKED, right=_TUCKED) for romp in _TEARS],
}
_ASHORE = {
    "idle": [standing(romp) for romp in _IDLE],
    "sit": [sitting(_SIT)],
    "joy": [
        Stance(replace(_JOY[0], rear=22), 66, both(88, 104, 130, 60), both(-84, 90)),
        standing(_JOY[1], 84),
    ],
    "worry": [Stance(_WORRY, 44, both(112, 54), both(-60, 108))],
    "surprise": [Stance(replace(_SURPRISE, rear=12), 72, both(84, 112), both(-84, 100))],
    "tears": [sitting(romp) for romp in _TEARS],
}


def _biting(romp: Romp) -> Romp:
    """Move the sprite's mark from his nose to between his jaws, where he holds a ball."""
    return replace(romp, extra=romp.on_neck(mark().at(112, 0, -66)))


def _recipe(name: str, frames: list[Model], muds: list[list[Model]], waterline: float | None) -> Recipe:
    overlays = {f"mud{number}": patches for number, patches in enumerate(zip(*muds, strict=True))}
    return Recipe(name, frames, facings=len(_HEADINGS), headings=_HEADINGS, waterline=waterline, overlays=overlays)


def recipes() -> Iterator[Recipe]:
    for pose, romps in _WADING.items():
        yield _recipe(f"dozer/{pose}", [puppy(_biting(romp)) for romp in romps], [mud(romp) for romp in romps], 0)
    for pose, stances in _ASHORE.items():
        frames = [replace(stance, romp=_biting(stance.romp)).body() for stance in stances]
        yield _recipe(f"chase/dozer/{pose}", frames, [stance.mud() for stance in stances], None)
