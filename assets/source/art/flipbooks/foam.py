"""Builds the flipbooks that teach foam and bubbles."""

from collections.abc import Iterator

from assets.source.art.characters.duck_breeds import DUCKLING
from assets.source.art.flipbooks.scene_parts import CAMERA, PARTNER, WEST, act, flipbooks, hop, ledge, stream, track
from assets.source.art.modelling import NOTHING, Model, ball, finish, heap, ring
from assets.source.art.parts.foam import MINT
from assets.source.art.recipe import Recipe
from assets.source.art.things.foam.burr import burr
from assets.source.art.things.foam.sneezewort import sneezewort
from assets.source.art.things.foam.thicket import tuft
from assets.source.art.things.foam.wand import wand
from assets.source.art.things.toys.lily_pad import lily

_FILM, _FAILING = finish("#a678f0", glow=0.6), finish("#ff4d7c", glow=0.6)
_HOT = finish("#ff8a5c", glow=0.8)


def _bubble(x: float, z: float, radius: float = 62, *, is_failing: bool = False) -> Model:
    """Model an outline with a glint, since a model cannot be seen through."""
    coat = _FAILING if is_failing else _FILM
    outline = ring(radius, 3.6, coat) + ring(0.76 * radius, 2.6, coat, arc=46).yaw(130)
    return outline.roll(90 - CAMERA.pitch).at(x, 0, z + 24)


def _blower(page: int, x: float, z: float = 0, blows: bool = True) -> Model:
    return act(page, {0: "spray" if blows else "idle"}, x, z) + wand().at(x + 62, -20, z - 8)


def _hot_water(x: float, half: float) -> Model:
    return ball(1, _HOT).scaled(half, 60, 4).at(x, 0, 2)


def _carve(page: int) -> Model:
    sizes = (track(page, (3 + 4 * n, 1), (7 + 4 * n, 0.2)) for n in range(3))
    hedge = heap(tuft(MINT, size).at(10 + 56 * n) for n, size in enumerate(sizes) if size > 0.2)
    x = track(page, (5, -116), (15, -70))
    jet = stream(page, x + 50, track(page, (3, -20), (15, 110)), 30) if page >= 2 else NOTHING
    return (act(page, {0: "idle", 2: "spray"}, x) + hedge + jet).scaled(0.9)


def _blow(page: int) -> Model:
    z = track(page, (10, 0), (15, 120))
    bubble = _bubble(track(page, (6, -30), (9, 96)), z, track(page, (1, 12), (6, 50), (9, 62))) if page else NOTHING
    return (
        _blower(page, -130, blows=page < 6) + act(page, {0: "idle", 10: "cheer"}, 96, z, PARTNER, WEST) + bubble
    ).scaled(0.76)


def _catch_a_burr(page: int) -> Model:
    x, z = track(page, (0, 170), (9, 110)), track(page, (9, 60), (15, 170))
    bubble = _bubble(
        track(page, (5, -30), (9, 110)), track(page, (5, 0), (9, 60), (15, 170)), track(page, (0, 14), (5, 56))
    )
    pest = burr("cross" if page < 9 else "caught").scaled(0.9).at(x, 0, z + 24)
    return (_blower(page, -130, blows=page < 5) + pest + bubble).scaled(0.68)


def _juggle(page: int) -> Model:
    """The wand is thrown from one bubble to the other, and its catcher blows the failing one up again."""
    thrown = wand().at(track(page, (1, -60), (6, 60)), -20, track(page, (1, 30), (3, 120), (4, 120), (6, 30)))
    left = act(page, {0: "idle", 13: "cheer"}, -120, 40) + _bubble(-120, 40, is_failing=page < 13)
    right = act(page, {0: "idle", 7: "spray", 11: "idle"}, 120, 40, PARTNER, WEST) + _bubble(120, 40)
    puff = _bubble(track(page, (10, 30), (13, -100)), 50, track(page, (7, 10), (10, 34))) if 7 <= page < 13 else NOTHING
    return (_hot_water(0, 190) + left + right + thrown + puff).scaled(0.66)


def _burst(page: int) -> Model:
    x, z = track(page, (0, -130), (9, 110)), track(page, (0, 110), (10, 150), (13, 104))
    drops = ball(6, _FILM).at(50 + 14 * (page - 10)).around(10).roll(80).at(x, 0, z + 24) if page < 13 else NOTHING
    rider = act(page, {0: "idle", 10: "fall", 13: "cheer"}, x, z)
    return (ledge(110, 86, 62) + rider + (_bubble(x, z) if page < 10 else drops)).scaled(0.7)


def _toss(page: int) -> Model:
    pair = act(page, {0: "idle", 3: "cheer", 6: "idle"}, -124) + act(
        page, {0: "idle", 11: "cheer"}, 124, 0, PARTNER, WEST
    )
    flying = wand().at(z=-40).scaled(1.2).pitch(track(page, (3, 0), (11, -360)))
    return (pair + flying.at(track(page, (3, -62), (11, 62)), -20, 40 + hop(page, 3, 11, 100))).scaled(0.85)


def _top_up(page: int) -> Model:
    x = track(page, (0, 70), (15, 130))
    gift = _bubble(track(page, (4, -60), (10, 70)), track(page, (4, 10), (10, 110)), 26) if 4 <= page < 10 else NOTHING
    ride = _bubble(x, 130, track(page, (0, 62), (9, 54), (10, 72), (13, 64)), is_failing=page < 10 and page % 2 == 1)
    return (
        _hot_water(90, 110)
        + _blower(page, -150, blows=3 < page < 8)
        + act(page, {0: "idle"}, x, 130, PARTNER)
        + ride
        + gift
    ).scaled(0.7)


def _lift(page: int) -> Model:
    x, z = track(page, (7, 120), (15, 10)), track(page, (6, 108), (9, 140), (15, 20))
    bubble = _bubble(min(x, track(page, (1, -60), (6, 120))), track(page, (1, 10), (6, 100)) if page < 6 else z - 8, 40)
    duckling = act(page, {0: "idle"}, x, z, DUCKLING, WEST)
    return (ledge(130, 96, 34) + _blower(page, -140, blows=page < 6) + duckling + bubble).scaled(0.76)


def _waft(page: int) -> Model:
    x, z = track(page, (3, 0), (12, 150)), track(page, (11, 120), (15, 20))
    jet = stream(page, -100, x - 42, z + 10) if 2 <= page < 11 else NOTHING
    sprayer = act(page, {0: "idle", 2: "spray", 11: "cheer"}, -150)
    return (
        _hot_water(0, 90) + sprayer + jet + act(page, {0: "idle"}, x, z, DUCKLING, WEST) + _bubble(x, z - 8, 40)
    ).scaled(0.76)


def _sneezewort(page: int) -> Model:
    """One duck sprays a sneezewort, and the other has a bubble ready for its mouth."""
    z = track(page, (12, 0), (15, 90))
    flower = sneezewort(float(page >= 6), 0, is_awake=page >= 6).scaled(0.8).at(z=z)
    jet = stream(page, -130, -20, 110) if 1 <= page < 6 else NOTHING
    across, up = track(page, (8, 90), (11, 0)), track(page, (8, 20), (11, 96))
    bubble = _bubble(across, up + z, track(page, (1, 10), (6, 40), (11, 78))).at(y=-30)
    blower = act(page, {0: "spray", 9: "idle", 12: "cheer"}, 180, 0, PARTNER, WEST) + wand().at(124, -20, -8)
    return (act(page, {0: "idle", 1: "spray", 6: "idle"}, -180) + jet + flower + blower + bubble).scaled(0.62)


def _lily(page: int) -> Model:
    x = track(page, (2, 50), (15, 130))
    jet = stream(page, x - 170, x - 70, -110).at(z=130) if page >= 2 else NOTHING
    pad = lily().scaled(0.7).at(x) + act(page, {0: "idle"}, x, 36, PARTNER, WEST) + wand().at(x - 56, -20, 26)
    rider = act(page, {0: "idle", 2: "spray"}, x - 220, 130) + _bubble(x - 220, 130)
    return (_hot_water(0, 220) + pad + rider + jet).scaled(0.66)


def recipes() -> Iterator[Recipe]:
    for scene in (_carve, _blow, _catch_a_burr, _juggle, _burst, _toss, _top_up, _lift, _waft, _sneezewort, _lily):
        yield from flipbooks(scene.__name__.lstrip("_"), scene)
