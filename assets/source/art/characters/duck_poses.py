"""Poses Dustin, Darlene and the ducklings."""

from collections.abc import Iterator
from functools import partial

from assets.source.art.characters.duck_body import WATERLINE, Pose, duck
from assets.source.art.characters.duck_breeds import DARLENE, DUCKLING, DUSTIN, PIP
from assets.source.art.characters.moods import mood_recipes
from assets.source.art.modelling import Model, ball, drum, heap, limb, mark
from assets.source.art.parts.face import Eyes
from assets.source.art.parts.ornaments import droplet, star
from assets.source.art.parts.paints import NAVY, RED, WHITE, YELLOW
from assets.source.art.recipe import Recipe, cycle


def rod(bend: float = 4) -> Model:
    """The rod lies along +x from its handle."""
    knee, tip = (42, 0, -bend / 4), (74 - bend / 3, 0, -bend)
    pole = limb((0, 0, 0), knee, 2.7, NAVY, tip=2.1) + limb(knee, tip, 2.1, NAVY, tip=1.5)
    reel = drum(4.6, 2.6, 1.5, WHITE).roll(90).at(13, 0, -4)
    return pole + limb((-6, 0, 0), (7, 0, 0), 3.2, RED) + reel + (ball(2.3, RED) + mark()).at(*tip)


def _angling(raised: float, bend: float = 4) -> Model:
    return rod(bend).pitch(raised).yaw(-4).at(27, -31, 12)


def _seeing_stars(turn: float) -> Model:
    return star(10, YELLOW).pitch(-20).at(32).around(3).yaw(turn).at(8, 0, 66)


def _tears(flight: float) -> Model:
    return heap(
        droplet(5).roll(70 - 50 * t).at(30, 30 + 22 * t, 56 - 20 * t * t) for t in (flight, flight + 0.7)
    ).paired()


AFLOAT = {
    "idle": [Pose()],
    "blink": [Pose(Eyes.SHUT)],
    "paddle": [
        Pose(stride=s, roll=4 * s, tilt=-5 * s, tail=20 * c, neck=(3 + 1.5 * c, 0), wings=14 + 9 * c, pitch=3, toes=-25)
        for s, c in cycle(4)
    ],
    "dodge": [Pose(Eyes.SQUEEZED, roll=turn, neck=(10, -12), nod=-10, lift=2) for turn in (60, 140, 220, 300)],
    "spray": [
        Pose(Eyes.KEEN, beak=0.4, puffed=full, neck=(5, -1), wings=26 + 10 * full, tail=24 * full - 20, pitch=2)
        for full in (1, 0.65)
    ],
    "quack": [
        Pose(Eyes.SQUEEZED, beak=1, nod=24, neck=(3, 7), wings=78, pitch=7),
        Pose(Eyes.HAPPY, beak=0.65, nod=12, neck=(2, 3), wings=42, pitch=3),
    ],
    "carry": [
        Pose(puffed=0.5, wings=128, neck=(2, -5), stride=s, roll=3 * s, holding=mark().at(8, 0, 62)) for s in (-1, 1)
    ],
    "talk": [Pose(beak=0.1, tilt=3), Pose(beak=0.75, nod=7, wave=48), Pose(beak=0.4, nod=2, tilt=-5, wave=24)],
    "sit": [Pose(wave=58, pitch=7, toes=40, nod=-6, holding=_angling(42))],
    "cast": [
        Pose(wave=100, pitch=16, neck=(-4, 0), holding=_angling(112, -8)),
        Pose(wave=85, pitch=2, holding=_angling(72, -14)),
        Pose(beak=0.4, wave=58, pitch=-9, neck=(5, 0), holding=_angling(30, 10)),
    ],
    "reel": [
        Pose(Eyes.SQUEEZED, puffed=0.5, wave=66, wings=12, pitch=20, toes=30, holding=_angling(54, 26)),
        Pose(Eyes.KEEN, puffed=0.3, wave=58, pitch=13, toes=20, tail=18, holding=_angling(48, 19)),
    ],
    "cheer": [
        Pose(Eyes.HAPPY, beak=0.9, nod=12, wings=100 + 18 * s, tilt=9 * s, pitch=12, lift=4 + 3 * s) for s in (-1, 1)
    ],
    "sulk": [Pose(Eyes.SAD, nod=-11, neck=(3, -7), turn=10 * s, squash=0.94) for s in (-1, 1)],
    "knocked_out": [
        Pose(Eyes.DIZZY, beak=0.5, tilt=16 * s, roll=12 * s, pitch=18, wings=50, toes=40, holding=_seeing_stars(30 * s))
        for s in (-1, 1)
    ],
}
DRY = {
    "waddle": [Pose(stride=s, roll=9 * c, tilt=-7 * c, tail=22 * s, wings=24, lift=2 * abs(c)) for s, c in cycle(4)],
    "jump": [Pose(beak=0.35, pitch=20, nod=-6, wings=62, reach=-22, toes=-55, neck=(0, 3))],
    "fall": [Pose(Eyes.WIDE, beak=0.3, pitch=-7, wings=flap, toes=25, neck=(-1, 4)) for flap in (108, 74)],
    "high_jump": [Pose(Eyes.HAPPY, beak=0.7, pitch=52, nod=-26, neck=(8, 5), wings=22, toes=-80, squash=1.08, lift=6)],
    "spin": [Pose(Eyes.HAPPY, beak=0.4, pitch=14, wings=flap, toes=-50, neck=(-3, 3)) for flap in (84, 54)],
    "crouch": [Pose(nod=8, neck=(9, -12), wings=26, squash=0.7)],
    "crawl": [Pose(nod=8, neck=(11, -13), wings=40, reach=14 * s, stride=s, tail=20 * s, squash=0.7) for s in (-1, 1)],
    "flip": [Pose(Eyes.SQUEEZED, pitch=-turn, neck=(3, -8), nod=-24, toes=30, lift=8) for turn in (60, 140, 220, 300)],
    "pound": [Pose(Eyes.SQUEEZED, puffed=0.8, pitch=38, nod=-32, wings=112, toes=45, neck=(2, -3))],
    "dive": [Pose(Eyes.KEEN, pitch=-14, nod=12, neck=(22, -17), wings=44, reach=-16, toes=-120)],
    "sleep": [
        Pose(Eyes.SHUT, beak=0.25 * breath, nod=4 + 4 * breath, tilt=15, neck=(1, -7), tucked=True, lift=-4)
        for breath in (0, 1)
    ],
}
SUBMERGED = [
    Pose(puffed=1, neck=(12, -12), wings=30, reach=16 * s, stride=s, tail=16 * s, squash=0.86) for s in (-1, 1)
]
SUBMERGED_WATERLINE = 50.0

_DUCKLING = {
    "idle": [Pose(tilt=5), Pose(tilt=-5, tail=15)],
    "paddle": AFLOAT["paddle"],
    "cry": [Pose(Eyes.SQUEEZED, beak=0.7 + t, nod=14, wings=40 + 90 * t, holding=_tears(t)) for t in (0, 0.35)],
    "talk": AFLOAT["talk"],
}


def recipes() -> Iterator[Recipe]:
    for name, breed in (("dustin", DUSTIN), ("darlene", DARLENE)):
        for move, poses in (AFLOAT | DRY).items():
            frames, afloat = [duck(breed, pose) for pose in poses], move in AFLOAT
            yield Recipe(f"{name}/{move}", frames, facings=16, waterline=WATERLINE if afloat else None, also_dry=afloat)
        frames = [duck(breed, pose) for pose in SUBMERGED]
        yield Recipe(f"{name}/submerged", frames, facings=16, waterline=SUBMERGED_WATERLINE)
        yield from mood_recipes(name, partial(duck, breed), WATERLINE)
    hops = [Pose(Eyes.HAPPY, beak=0.6, pitch=14, wings=flap, toes=-40) for flap in (105, 60)]
    for name, breed in (("duckling", DUCKLING), ("pip", PIP)):
        for move, poses in _DUCKLING.items():
            frames = [duck(breed, pose) for pose in poses]
            yield Recipe(f"{name}/{move}", frames, facings=16, waterline=WATERLINE * breed.size, also_dry=True)
        yield Recipe(f"{name}/hop", [duck(breed, pose) for pose in hops], facings=16)
        yield Recipe(f"{name}/sleep", [duck(breed, DRY["sleep"][0])], facings=16)
        yield from mood_recipes(name, partial(duck, breed), WATERLINE * breed.size)
