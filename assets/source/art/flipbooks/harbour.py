"""Builds the flipbooks on Block Harbour's prompts."""

from collections.abc import Iterator

from assets.source.art.characters.duck_breeds import GRANDMA
from assets.source.art.flipbooks.scene_parts import PARTNER, WEST, act, flipbooks, hop, ledge, stream, track
from assets.source.art.modelling import NOTHING, Model, finish, heap, limb, ring, slab
from assets.source.art.parts.paints import CREAM, NAVY, PINK, RED
from assets.source.art.recipe import Recipe
from assets.source.art.things.harbour.bollard import bollard
from assets.source.art.things.harbour.crane import crane, girder, pallet
from assets.source.art.things.harbour.magnet import magnet
from assets.source.art.things.harbour.seesaw import seesaw, weight
from assets.source.art.things.harbour.skittle import skittle, spyglass
from assets.source.art.things.harbour.sponge import sponge
from assets.source.art.things.harbour.stamp import INK, big_form, form, stamp
from assets.source.art.things.harbour.tug import tug


def _sponge(x: float, top: float, *, swells: bool = False) -> Model:
    return sponge(top, 46, swells=swells).at(x)


def _pull(page: int, start: float, end: float, z: float) -> Model:
    """Model arcs that run from `start` to `end`."""
    arc = ring(16, 3.6, RED, arc=110).roll(90).yaw(0 if end > start else 180)
    return heap(arc.at(start + (end - start) * (i + page % 2 / 2) / 3, -20, z) for i in range(3))


def _shove(page: int) -> Model:
    x = track(page, (1, -50), (12, 70))
    mark = ring(58, 4, finish("#ff6fa5")).at(70, 0, 3)
    return (mark + _sponge(x, 70) + act(page, {0: "paddle", 13: "cheer"}, x - 96)).scaled(0.78)


def _swell(page: int) -> Model:
    top = track(page, (2, 44), (12, 130))
    jet = stream(page, -90, 16, 40) if 1 <= page <= 12 else NOTHING
    rider = act(page, {0: "idle", 11: "cheer"}, 70, top + 18, PARTNER, WEST)
    sprayer = act(page, {0: "idle", 1: "spray", 13: "idle"}, -140)
    return (sprayer + jet + _sponge(70, top, swells=True) + rider).scaled(0.72)


def _seesaw(page: int) -> Model:
    z = track(page, (0, 78), (1, 130), (3, 160), (6, 164), (7, 100), (8, 34))
    pounder = act(page, {0: "idle", 1: "jump", 3: "flip", 7: "pound", 10: "idle"}, 112, z, turn=WEST)
    flier = act(
        page,
        {0: "idle", 8: "high_jump", 12: "fall"},
        track(page, (7, -112), (15, 130)),
        36 + hop(page, 7, 20, 200),
        PARTNER,
    )
    return (seesaw(track(page, (7, 0), (8, 1))) + pounder + flier).scaled(0.62)


def _high_pound(page: int) -> Model:
    z = track(page, (0, 100), (2, 60), (3, 0), (5, 14))
    launcher = act(page, {0: "flip", 2: "pound", 5: "idle"}, 206, z, PARTNER, WEST)
    z = track(page, (3, 78), (5, 190), (7, 236), (11, 240), (12, 140), (13, 34))
    pounder = act(page, {0: "idle", 4: "high_jump", 8: "flip", 12: "pound"}, 112, z, turn=WEST)
    return (seesaw(track(page, (12, 0), (13, 1))) + launcher + pounder).at(-40).scaled(0.54)


def _zip(page: int) -> Model:
    x, z = track(page, (4, -150), (11, 30)), 38 + hop(page, 4, 11, 26)
    duck = act(page, {0: "idle", 5: "dive", 11: "idle"}, x, z) + magnet().roll(60).at(x + 70, -16, z + 28)
    pull = _pull(page, x + 110, 130, 66) if 1 <= page < 8 else NOTHING
    return (ledge(-150, 20) + ledge(100, 20, 96) + bollard().at(160, 0, 20) + duck + pull).scaled(0.72)


def _tow(page: int) -> Model:
    x = track(page, (2, -130), (14, -20))
    boat = tug().scaled(0.75).at(x) + act(page, {0: "idle", 8: "cheer"}, x + 10, 42, PARTNER).at(0, -16)
    holder = act(page, {0: "idle"}, 170, turn=WEST) + magnet().roll(60).yaw(180).at(100, -16, 30)
    return (boat + holder + (_pull(page, x + 60, 60, 30) if 1 <= page < 12 else NOTHING)).scaled(0.68)


def _crane(page: int) -> Model:
    x, z = track(page, (7, 10), (14, 160)), track(page, (1, 14), (7, 126))
    jib = heap(girder(48, 13).at(along, 0, 300) for along in range(-200, 200, 48))
    load = pallet().scaled(0.8).at(x, 0, z) + limb((x, 30, z), (x, 0, 300), 3, NAVY)
    ducks = act(page, {0: "idle"}, -170, 188).at(0, -22) + act(page, {0: "idle", 13: "cheer"}, x, z + 18, PARTNER)
    return (crane().at(-170) + jib + ledge(170, 108, 70) + load + ducks).scaled(0.5)


def _pin(page: int) -> Model:
    x, z = track(page, (0, 40), (3, 0)), track(page, (0, 90), (2, 70), (4, 10), (11, 10), (14, 110))
    sprayer = act(page, {0: "idle", 2: "spray", 12: "cheer"}, -150) + (
        stream(page, -100, -20, 14) if 2 <= page < 12 else NOTHING
    )
    catcher = act(page, {0: "idle", 4: "paddle", 11: "cheer"}, track(page, (4, 180), (11, 60)), 0, PARTNER, WEST)
    return (sprayer + form().roll(60).at(x, -20, z) + catcher).scaled(0.72)


def _stamp(page: int) -> Model:
    x, z = track(page, (0, -110), (5, 30)), track(page, (10, 90), (11, 32), (13, 32), (15, 90))
    jump = track(page, (5, 0), (7, 80), (9, 86), (10, 0))
    rider = act(page, {0: "idle", 6: "jump", 7: "flip", 10: "pound", 12: "cheer"}, x, z + 18 + jump).at(0, -20)
    return (big_form(3 * (page > 10)).roll(24).at(30, -40, 10) + stamp(INK).at(x, 0, z) + rider).scaled(0.62)


def _swing(page: int) -> Model:
    x = track(page, (2, -30), (12, 110))
    load = pallet().scaled(0.8).at(x, 0, 90) + limb((x, 30, 90), (-30, 0, 300), 3, NAVY)
    jet = stream(page, x - 50, x - 200, 0).at(z=90) if 2 <= page < 13 else NOTHING
    return (load + act(page, {0: "idle", 2: "spray", 13: "cheer"}, x, 108, turn=WEST) + jet).scaled(0.62)


def _towel(page: int) -> Model:
    half, dip = track(page, (0, 70), (5, 130)), track(page, (7, 0), (8, 22), (10, 0))
    stripes = heap(
        slab(half / 9, 30, 4, 2, (PINK, CREAM)[step % 2]).at(step * half / 5.2, 0, 44 - dip * (1 - abs(step) / 4))
        for step in range(-3, 4)
    )
    ducks = act(page, {0: "idle"}, -half - 20) + act(page, {0: "idle"}, half + 20, 0, PARTNER, WEST)
    z = 52 - dip + 190 * (1 - (1 - abs(page - 8) / 8) ** 2)
    return (stripes + ducks + act(page, {0: "idle"}, 0, z, GRANDMA, -90)).scaled(0.56)


def _hard_pound(page: int) -> Model:
    z = track(page, (0, 78), (3, 70), (5, 210), (7, 250), (9, 250), (10, 120), (11, 34))
    pounder = act(page, {0: "crouch", 4: "high_jump", 7: "flip", 10: "pound", 13: "idle"}, 112, z, turn=WEST)
    flier = act(
        page, {0: "idle", 11: "high_jump"}, track(page, (10, -112), (15, 220)), 36 + hop(page, 10, 22, 260), PARTNER
    )
    return (seesaw(track(page, (10, 0), (11, 1))) + pounder + flier).scaled(0.52)


def _spy(page: int) -> Model:
    x = track(page, (0, 10), (6, 130))
    shot = weight().at(track(page, (6, -60), (11, 130)), 0, 20 + hop(page, 4, 11, 170)) if 6 <= page < 12 else NOTHING
    target = skittle().pitch(track(page, (11, 0), (14, -90))).at(130, 10)
    return (
        act(page, {0: "idle", 12: "cheer"}, -180) + spyglass().at(-110) + ring(46, 5, RED).at(x, 0, 4) + shot + target
    ).scaled(0.66)


def recipes() -> Iterator[Recipe]:
    for scene in (
        _shove,
        _swell,
        _seesaw,
        _high_pound,
        _zip,
        _tow,
        _crane,
        _pin,
        _stamp,
        _swing,
        _towel,
        _hard_pound,
        _spy,
    ):
        yield from flipbooks(scene.__name__.lstrip("_"), scene)
