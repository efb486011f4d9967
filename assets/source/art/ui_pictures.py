"""Poses the toys for the UI's portraits, heroes, album pictures and icons."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from assets.source.art.characters import fish
from assets.source.art.characters.duck_body import WATERLINE, Pose, bust, duck
from assets.source.art.characters.duck_breeds import DARLENE, DUCKLING, DUSTIN, GRANDMA, NEIGHBOUR, PIP
from assets.source.art.characters.moods import mood_portraits, posed_head
from assets.source.art.characters.neighbours import barnaby_head, dylan_head
from assets.source.art.modelling import Model, egg, finish, heap
from assets.source.art.parts.face import UNHAPPY, Eyes
from assets.source.art.parts.ornaments import suds
from assets.source.art.props.bath import litter_bin
from assets.source.art.recipe import Camera, Recipe, cycle
from assets.source.art.things.dog import puppy
from assets.source.art.things.dog.puppy import Paw, Romp
from assets.source.art.things.finds.chest import chest, prize_star
from assets.source.art.things.toys.float import swim_ring

_EYE_LEVEL = 10.0
_RIGHT, _LEFT = -66.0, -114.0  # three-quarter views
_SPEECH = (
    Pose(),
    Pose(beak=0.45, nod=2),
    Pose(beak=0.9, nod=4, tilt=2),
    Pose(beak=0.3, nod=1, tilt=-2),
    Pose(Eyes.SHUT),
)


def _dozer_bust(pose: Pose) -> Model:
    romp = Romp(pose.eyes, jaw=0.3 + 0.6 * pose.beak, nod=pose.nod + 4, tilt=pose.tilt + 5, ears=(9 * pose.beak,) * 2)
    if pose.eyes in UNHAPPY:
        romp = replace(romp, brows=-22, jaw=pose.beak - 0.2, tongue=0, ears=(-18, -18))
    elif pose.eyes in (Eyes.STARTLED, Eyes.WIDE):
        romp = replace(romp, tongue=0)
    return puppy.bust(romp)


# Each sitter, and the zoom that makes their portrait about 200 px tall.
_SITTERS: dict[str, tuple[Callable[[Pose], Model], float]] = {
    "dustin": (partial(bust, DUSTIN), 2.5),
    "darlene": (partial(bust, DARLENE), 2.5),
    "grandma": (partial(bust, GRANDMA), 2.5),
    "neighbour": (partial(bust, NEIGHBOUR), 2.7),
    "duckling": (partial(bust, DUCKLING), 2.2),
    "pip": (partial(bust, PIP), 1.8),
    "dylan": (partial(posed_head, dylan_head), 2.7),
    "barnaby": (partial(posed_head, barnaby_head), 3.4),
    "dozer": (_dozer_bust, 0.8),
}


def _square(name: str, frames: list[Model], zoom: float, pitch: float = _EYE_LEVEL) -> Recipe:
    return Recipe(name, frames, Camera(pitch, zoom=zoom), aspect=1)


def _paw_print() -> Model:
    pad = finish("#b9753a")
    toes = heap(egg(5, 8, 11, pad).at(z=33).roll(aside) for aside in (-54, -19, 19, 54))
    return egg(7, 14, 15, pad).at(z=5).melt(egg(7, 12, 10, pad).at(0, 10, -4).paired(), 4) + toes


def _heroes() -> Iterator[Recipe]:
    loop = cycle(10)
    for name, breed, turn in (
        ("dustin", DUSTIN, -52),
        ("darlene", DARLENE, -128),
        ("grandma", GRANDMA, -120),
        ("duckling", DUCKLING, -58),
    ):
        to_camera = 16 if turn < -90 else -16
        poses = [
            Pose(
                beak=0.5 + 0.15 * c,
                nod=-4,
                tilt=5 * s,
                turn=to_camera,
                tail=20 * c,
                wings=66 + 14 * c,
                reach=-24,
                tucked=True,
            )
            for s, c in loop
        ]
        frames = [duck(breed, pose).yaw(turn) for pose in poses]
        zoom = (2.6 if breed is DUCKLING else 4.2) / breed.size
        yield Recipe(f"hero/{name}", frames, Camera(16, zoom=zoom), waterline=WATERLINE * breed.size)
    romps = [
        Romp(
            jaw=0.7 + 0.08 * c,
            tongue=76,
            curl=(18 * s, -70),
            nod=-10,
            tilt=7 * s,
            ears=(12 + 9 * c, 12 - 9 * c),
            tail=36 * c,
            right=Paw((104, 142 + 10 * s, 104), 85),
        )
        for s, c in loop
    ]
    frames = [(puppy.puppy(romp) + heap(puppy.mud(romp)[:3])).yaw(-100) for romp in romps]
    yield Recipe("hero/dozer", frames, Camera(16, zoom=1.8), waterline=0)
    washed = [puppy.puppy(romp).yaw(-100) for romp in romps]
    yield Recipe("hero/washed_dozer", washed, Camera(16, zoom=1.8), waterline=0)


def recipes() -> Iterator[Recipe]:
    for name, (sitter, zoom) in _SITTERS.items():
        yield _square(f"portrait/{name}", [sitter(pose).yaw(_RIGHT - 6) for pose in _SPEECH], zoom)
        yield from mood_portraits(name, sitter, Camera(_EYE_LEVEL, zoom=zoom))
    for key, model in fish.MODELS.items():
        yield _square(f"album/{key}", [model(14).pitch(8).yaw(-38)], 3.4, pitch=55 if key == "sock" else 16)
    yield from _heroes()
    for number in range(6):
        puff = suds(34 + 8 * number, number, 18 + 4 * number)
        yield Recipe(f"foam/{number}", [puff], Camera(24, zoom=2.5))

    glad = Pose(beak=0.5)
    yield _square("icon/dustin", [bust(DUSTIN, glad).yaw(_RIGHT)], 1.3)
    yield _square("icon/darlene", [bust(DARLENE, glad).yaw(_LEFT)], 1.3)
    yield _square("icon/duckling", [duck(DUCKLING, glad).yaw(-52)], 1.9)
    yield _square("icon/fish", [fish.MODELS["clownfish"](10).yaw(-30)], 1.6)
    yield _square("icon/star", [prize_star().yaw(-90)], 1.7)
    yield _square("icon/chest", [chest(30).yaw(18)], 1.0, pitch=20)
    yield _square("icon/bin", [litter_bin()], 1.1, pitch=20)
    yield _square("icon/paw", [_paw_print().yaw(-90)], 1.4)
    afloat = duck(DUSTIN, glad).yaw(-56) + swim_ring(56, 56, 28).at(-2, 3)
    yield _square("icon/app", [afloat], 2.2, pitch=20)
