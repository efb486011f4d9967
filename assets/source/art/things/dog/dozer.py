"""Poses Dozer in the water. Each wind-up has an outline of its own, so that it reads from any side."""

from collections.abc import Iterator
from dataclasses import replace

from assets.source.art.modelling import Model, heap
from assets.source.art.parts.face import Eyes
from assets.source.art.parts.ornaments import sparkle, suds
from assets.source.art.recipe import Recipe, cycle
from assets.source.art.things.dog.puppy import Paw, Romp, mud, puppy

TO_CAMERA = -90.0
_SPREAD = Paw((140, 138, 4))
_PILLOW = Paw((128, 62, 12))


def _gleam(sine: float, cosine: float) -> Model:
    """Model sparkles and a crown of suds, for a Dozer who will be turned to the camera."""
    spots = ((-150, 250, sine), (158, 215, -sine), (112, 296, cosine), (-178, 110, -cosine))
    sparkles = heap(sparkle(19 + 10 * twinkle).at(x, -20, z) for x, z, twinkle in spots)
    return sparkles.yaw(-TO_CAMERA) + suds(40, seed=3).at(16, -9 * sine, 214)


_CLEAN = [
    Romp(Eyes.HAPPY, jaw=0.7, tilt=7 * s, ears=(14 + 10 * c, 14 - 10 * c), tail=34 * c, extra=_gleam(s, c))
    for s, c in cycle(4)
]
_TALK = [Romp(jaw=0.15, tongue=40, tilt=6), Romp(jaw=0.9, nod=6, ears=(14, 14), tail=25), Romp(tilt=-4, tail=-25)]
_ASLEEP = [
    Romp(
        Eyes.SHUT,
        4,
        jaw=0.32 + 0.1 * s,
        tongue=42,
        nod=12,
        neck=(18, -46 + 5 * s),
        tilt=17,
        left=_PILLOW,
        right=_PILLOW,
        tail=60,
        extra=suds(70, seed=5).at(72, -104, 22),
    )
    for s in (0, 1)
]
_ROMPS = {
    "chasing": [
        Romp(
            brows=8,
            jaw=0.6,
            curl=(34 * s, -60),
            tilt=5 * s,
            neck=(4, 5 * abs(c)),
            ears=(16 + 16 * c, 16 - 16 * c),
            roll=4 * s,
            tail=32 * c,
            left=Paw((112 + 26 * s, 88, 12 + 26 * max(c, 0)), 26 * max(c, 0)),
            right=Paw((112 - 26 * s, 88, 12 + 26 * max(-c, 0)), 26 * max(-c, 0)),
        )
        for s, c in cycle(4)
    ],
    "slam_windup": [
        Romp(Eyes.OPEN, 12, jaw=0.3, tongue=44, rear=6, roll=-6, right=Paw((100, 140, 160), 70, 1.1), tail=20),
        Romp(
            Eyes.KEEN,
            12,
            0.3,
            tongue=50,
            curl=(70, 10),
            rear=10,
            roll=-12,
            right=Paw((44, 124, 300), 105, 1.3),
            tail=30,
        ),
    ],
    "slam": [
        Romp(Eyes.SQUEEZED, 20, 0.8, nod=-12, neck=(16, -16), roll=7, ears=(55, 70), right=Paw((186, 44, 2), size=1.3))
    ],
    "flop_windup": [
        Romp(Eyes.WIDE, jaw=0.6, rear=20, ears=(20, 20), left=Paw((96, 112, 110), 45), right=Paw((96, 112, 110), 45)),
        Romp(
            Eyes.HAPPY,
            jaw=1,
            rear=42,
            neck=(22, -14),
            ears=(56, 56),
            left=Paw((42, 160, 236), 95),
            right=Paw((42, 160, 236), 95),
        ),
    ],
    "flop": [
        Romp(Eyes.SQUEEZED, jaw=0.5, curl=(0, 10), neck=(34, -58), rear=-4, ears=(88, 88), left=_SPREAD, right=_SPREAD)
    ],
    "lick_windup": [
        Romp(Eyes.OPEN, 10, 0.7, tongue=150, curl=(-80, 60), turn=-16, tilt=-8, neck=(-8, 0)),
        Romp(
            Eyes.KEEN,
            10,
            0.9,
            tongue=270,
            curl=(-170, 80),
            turn=-40,
            tilt=-16,
            nod=12,
            neck=(-20, 10),
            ears=(26, 0),
            tail=30,
        ),
    ],
    "lick": [
        Romp(
            Eyes.HAPPY, jaw=0.7, tongue=length, curl=(bend, 22), turn=turn, neck=(26, -24), ears=(30 - turn, 30 + turn)
        )
        for length, bend, turn in ((190, -40, -12), (210, 0, 4), (170, 56, 24))
    ],
    "panting": [
        Romp(Eyes.SAD, -16, 0.65 + 0.1 * s, tongue=88 + 8 * s, neck=(12, -22 + 5 * s), ears=(-8, -8), tail=55)
        for s in (-1, 1)
    ],
    "shaking": [
        Romp(
            Eyes.SQUEEZED,
            jaw=0.3,
            curl=(-80 * s, -10),
            tilt=20 * s,
            turn=14 * s,
            roll=-8 * s,
            ears=(62 - 30 * s, 62 + 30 * s),
            tail=45 * s,
        )
        for s in (-1, 1)
    ],
    "bark_windup": [
        Romp(Eyes.WIDE, jaw=0.3, tongue=0, puffed=0.4, nod=10, rear=5, neck=(-8, 10), ears=(50, 50)),
        Romp(Eyes.SQUEEZED, jaw=0, tongue=0, puffed=1, nod=18, rear=14, neck=(-14, 30), ears=(118, 118)),
    ],
    "bark": [Romp(Eyes.KEEN, 10, jaw=1.35, tongue=40, curl=(0, 10), nod=14, neck=(30, 6), ears=(80, 80))],
    "slurp": [
        Romp(
            Eyes.WIDE,
            -12,
            1.5,
            tongue=0,
            puffed=0.5,
            nod=10,
            neck=(44, -34),
            ears=(100, 100),
            left=_SPREAD,
            right=_SPREAD,
        )
    ],
}
_RAISED, _BEGGING = Paw((20, 140, 270), 100), Paw((92, 52, 128), -35)
# What is aimed at nobody is played to the camera, which takes an eighth of the pictures.
_ANTICS = {
    "waiting": [
        Romp(Eyes.SAD, -18, 0.2, tongue=0, nod=-12, turn=24 * s, tilt=-6 * s, neck=(14, -22), ears=(-10, -10), tail=60)
        for s in (-1, 1)
    ],
    "slurp_windup": [Romp(Eyes.SQUEEZED, -10, 0.2, tongue=0, nod=44, rear=10, neck=(-16, 20), ears=(-16, -16))],
    "spluttering": [
        Romp(
            Eyes.DIZZY,
            -10,
            0.4 + 0.4 * s,
            tongue=70 * s,
            puffed=1 - s,
            tilt=22 * s - 11,
            neck=(16, -30),
            ears=(70 * s, 40),
        )
        for s in (0, 1)
    ],
    "cannonball_windup": [
        Romp(
            Eyes.SQUEEZED, 8, 0, tongue=0, puffed=1, rear=30, ears=(30, 30), left=_RAISED, right=Paw((104, 22, 176), 80)
        )
    ],
    "zoomies_windup": [
        Romp(
            Eyes.WIDE, 16, 1, tongue=110, curl=(120 * s, 30), tilt=16 * s, neck=(26, -44), ears=(135, 135), tail=50 * s
        )
        for s in (-1, 1)
    ],
    "begging": [
        Romp(
            Eyes.SAD, -18, 0.3, tongue=40, rear=46, tilt=6 * s, neck=(16, 4), tail=30 * s, left=_BEGGING, right=_BEGGING
        )
        for s in (-1, 1)
    ],
}


def _recipe(state: str, romps: list[Romp], *, turn: float = 0, facings: int = 1) -> Recipe:
    patches = zip(*([patch.yaw(turn) for patch in mud(romp)] for romp in romps), strict=True)
    overlays = {f"mud{number}": frames for number, frames in enumerate(patches)}
    frames = [puppy(romp).yaw(turn) for romp in romps]
    return Recipe(f"dozer/{state}", frames, facings=facings, waterline=0, overlays=overlays)


def recipes() -> Iterator[Recipe]:
    for state, romps in _ROMPS.items():
        yield _recipe(state, romps, facings=8)
    for state, romps in _ANTICS.items():
        yield _recipe(state, romps, turn=TO_CAMERA)
    yield _recipe("asleep", _ASLEEP, turn=TO_CAMERA - 12)
    yield _recipe("talk", _TALK, turn=TO_CAMERA)
    yield replace(_recipe("clean", _CLEAN, turn=TO_CAMERA), overlays={})
