"""Models Clack the crab and Winnie the seahorse, who live in Block Harbour."""

import math
from collections.abc import Iterator
from functools import partial

from assets.source.art.characters.duck_body import WATERLINE, Pose
from assets.source.art.characters.duck_poses import AFLOAT
from assets.source.art.characters.moods import mood_portraits, mood_recipes, posed_head
from assets.source.art.modelling import Model, ball, drum, egg, finish, heap, limb, ring, slab
from assets.source.art.parts.face import Eyes, cheeks, eyes
from assets.source.art.parts.ornaments import star
from assets.source.art.parts.paints import CHROME, GOLD, INK, MOUTH, NAVY, RED, TONGUE, WHITE, WOOD
from assets.source.art.recipe import Camera, Recipe

_CRAB, _CRAB_BELLY = finish("#ff6440"), finish("#ffd9b0")
_SEAHORSE, _SEAHORSE_BELLY, _FIN = finish("#c79bff"), finish("#ffe6f4"), finish("#6fe6d0", pearl=0.3)


def _clack_head(pose: Pose) -> Model:
    shell = egg(32, 44, 25, _CRAB).paint(egg(40, 50, 14, _CRAB_BELLY).at(4, 0, -24), 1)
    shell = shell.melt(limb((13, 14, 12), (18, 17, 34), 5.5, _CRAB).melt(ball(12, _CRAB).at(18, 17, 38), 2).paired(), 3)
    shell = shell.paint(cheeks(36, 46, 0, 7, "#ff9d8a"), 3)
    gape = egg(12, 9, 1.8 + 5 * pose.beak, MOUTH).at(31, 0, -5 - 2 * pose.beak)
    shell = shell.carve(gape, 1.2).paint(egg(9, 6, 3, TONGUE).at(25, 0, -8 - 6 * pose.beak))
    moustache = (
        limb((31, 4, 6), (28, 17, 3), 4.6, NAVY, tip=3)
        .melt(limb((28, 17, 3), (26, 25, 10), 3, NAVY, tip=1), 1)
        .paired()
    )
    crown = drum(21, 7, 3, NAVY).at(z=6) + egg(29, 29, 8, WHITE).at(2, 0, 17)
    cap = crown + egg(17, 20, 2.4, INK).pitch(-10).at(17, 0, 1) + egg(2, 5, 5, GOLD).at(21, 0, 8)
    pair = eyes(pose.eyes, _CRAB, "#2a4aa0", (10, 6, 6), 9.2, apart=17).at(18, 0, 38)
    return shell + moustache + pair + cap.pitch(16).roll(-6).at(12, 0, 48)


def _claw(opening: float) -> Model:
    finger = limb((0, 0, 0), (17, 0, 3), 9, _CRAB, tip=3)
    jaws = finger.pitch(opening).at(8, 0, 5) + finger.scaled(0.85, 1, -0.8).pitch(-opening).at(8, 0, -5)
    return egg(14, 10, 13, _CRAB).melt(jaws, 2)


def _clipboard() -> Model:
    rules = heap(slab(6, 9, 0.9, 0, NAVY).at(z=z) for z in (-10, -4, 2)) + ball(3.4, RED).at(2, 6, 9)
    paper = slab(1.5, 13, 17, 1, WHITE).paint(rules).at(1.6)
    return slab(1.6, 16, 21, 1.5, WOOD) + paper + slab(3, 6, 3, 2, CHROME).at(2, 0, 19)


def _clack(pose: Pose) -> Model:
    leg = limb((0, 32, 24), (0, 52, 22), 5, _CRAB).melt(limb((0, 52, 22), (0, 58, 3), 5, _CRAB, tip=2.6), 1)
    legs = heap(leg.yaw(turn + 6 * pose.stride) for turn in (-8, 16, 40)).paired()
    raised = 38 + pose.wave / 2 + pose.arms / 2.5
    waving = limb((12, -36, 30), (22, -56, raised), 6, _CRAB) + _claw(14 + pose.wave / 4).pitch(62).at(
        24, -59, raised + 9
    )
    holding = limb((12, 36, 30), (26, 52, 32), 6, _CRAB) + _claw(6).yaw(-40).pitch(20).at(30, 54, 34)
    board = _clipboard().pitch(14).yaw(14).at(48, 46, 52)
    head = _clack_head(pose).pitch(8 + pose.nod / 2).roll(pose.tilt).at(z=38)
    return pose.sprung((legs + waving + (holding + board).at(z=-30).roll(pose.arms / 4).at(z=30) + head).scaled(1.12))


def _winnie_head(pose: Pose) -> Model:
    snout = limb((12, 0, -7), (33, 0, -10), 8, _SEAHORSE, tip=5.6).melt(
        ring(5.4 + 2 * pose.beak, 2.8, _SEAHORSE).pitch(90).at(37, 0, -10), 2
    )
    head = egg(22, 22, 22, _SEAHORSE).melt(snout, 5).carve(egg(6, 3.4, 1.4 + 4 * pose.beak, MOUTH).at(39, 0, -10))
    head = head.paint(cheeks(22, 56, -20, 6.5, "#ff8fc0"), 3)
    crest = heap(egg(7, 2.6, 10, _FIN).at(z=25).pitch(lean) for lean in (-4, 26, 56, 86))
    slide = star(8, GOLD).at(z=22).roll(46).pitch(-8)
    return head + crest + slide + eyes(pose.eyes, _SEAHORSE, "#2fa99a", (20, 33, 16), 8.8, lashes=True)


def _winnie(pose: Pose) -> Model:
    ribs = heap(egg(13, 12, 3.6, _SEAHORSE_BELLY).at(12 - abs(z - 40) / 4, 0, z) for z in (26, 33, 40, 47, 54))
    body = egg(19, 17, 24, _SEAHORSE).at(2, 0, 40).melt(limb((0, 0, 50), (-2, 0, 70), 11, _SEAHORSE), 5).paint(ribs)
    spiral = [
        (-20 + (17 - 1.5 * i) * math.cos(i * 0.8), 0.0, 26 - (17 - 1.5 * i) * math.sin(i * 0.8)) for i in range(9)
    ]
    tail = heap(limb(spiral[i], spiral[i + 1], 8.5 - 0.7 * i, _SEAHORSE, tip=7.8 - 0.7 * i) for i in range(8))
    fin = heap(egg(10, 2, 4, _FIN).at(9).pitch(fan) for fan in (-32, 0, 32))
    fins = fin.yaw(40 + pose.wave / 2 + 20 * pose.stride).roll(pose.arms / 2).at(6, 15, 50).paired() + fin.scaled(
        1.4
    ).yaw(180).at(-12, 0, 54)
    head = _winnie_head(pose).pitch(4 + pose.nod).roll(pose.tilt + 7).at(2, 0, 82)
    return pose.sprung((body + tail + fins + head).scaled(1.05))


_POSES = {"idle": [Pose(), Pose(Eyes.SHUT)], "swim": [Pose(stride=1)], "talk": AFLOAT["talk"]}
_SPEECH = (Pose(), Pose(beak=0.45, nod=2), Pose(beak=0.9, nod=4, tilt=2), Pose(beak=0.3, tilt=-2), Pose(Eyes.SHUT))


def recipes() -> Iterator[Recipe]:
    for name, body, head, zoom in (("clack", _clack, _clack_head, 1.9), ("winnie", _winnie, _winnie_head, 3.2)):
        for move, poses in _POSES.items():
            yield Recipe(
                f"{name}/{move}", [body(pose) for pose in poses], facings=8, waterline=WATERLINE, also_dry=True
            )
        faces = [posed_head(head, pose).yaw(-72) for pose in _SPEECH]
        yield Recipe(f"portrait/{name}", faces, Camera(10, zoom=zoom), aspect=1)
        yield from mood_recipes(name, body, WATERLINE)
        yield from mood_portraits(name, partial(posed_head, head), Camera(10, zoom=zoom))
