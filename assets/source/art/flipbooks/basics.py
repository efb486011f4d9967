"""Builds the flipbooks that teach the ducks' moves and the first toys."""

import math
from collections.abc import Callable, Iterator

from assets.source.art.characters import fish
from assets.source.art.characters.duck_breeds import DUCKLING, GRANDMA
from assets.source.art.flipbooks.scene_parts import (
    EAST,
    PAGES,
    PARTNER,
    WEST,
    act,
    flipbooks,
    gate,
    hop,
    ledge,
    splash,
    stream,
    track,
)
from assets.source.art.modelling import NOTHING, Model, ball, egg, heap, limb, ring, slab
from assets.source.art.parts.ornaments import upright
from assets.source.art.parts.paints import GREEN, NAVY, ORANGE, PURPLE, RED, SPARK, WHITE
from assets.source.art.recipe import Recipe
from assets.source.art.things.finds.fishing_spot import bobber
from assets.source.art.things.switches.plate import plate
from assets.source.art.things.switches.wheel import rotor
from assets.source.art.things.toys.float import raft
from assets.source.art.things.toys.mud import mud


def _move(page: int) -> Model:
    angle = math.tau * page / PAGES
    heading = math.degrees(math.atan2(50 * math.sin(angle), 86 * math.cos(angle)))
    wake = heap(ball(8 - 2 * i, SPARK).at(-58 - 15 * i, 0, 3) for i in range(3)).yaw(heading)
    return (act(page, {0: "paddle"}, 0, turn=heading) + wake).at(86 * math.sin(angle), -40 * math.cos(angle))


def _jump(page: int) -> Model:
    z = max(hop(page, 3, 12, 72), 36 * (page > 8))
    return (
        ledge(90, 20, 56)
        + act(page, {0: "paddle", 4: "jump", 8: "fall", 11: "idle"}, track(page, (0, -100), (11, 88)), z)
        + splash(page - 4, -44)
    )


def _spray(page: int) -> Model:
    left, firing = track(page, (3, 1), (12, 0)), 2 <= page <= 12
    bank = mud(left).scaled(0.7, 0.7, 1.2).at(92) if left else NOTHING
    return (
        act(page, {0: "idle", 2: "spray", 13: "cheer"}, -98) + bank + (stream(page, -48, 84, 24) if firing else NOTHING)
    )


def _crouch(page: int) -> Model:
    comb = slab(22, 44, 36, 8, PURPLE).at(0, 0, 66) + heap(
        limb((0, y, 30), (0, y, 16), 5, PURPLE).at(x) for x in (-14, 0, 14) for y in (-38, 38)
    )
    z = track(page, (2, 0), (3, -40), (12, -40), (13, 0))
    return comb + act(
        page, {0: "paddle", 3: "submerged", 13: "paddle"}, track(page, (0, -104), (2, -96), (13, 96), (15, 104)), z
    )


def _high_jump(page: int) -> Model:
    z = track(page, (1, 0), (2, -40), (6, -46), (7, 30), (8, 86), (10, 128), (12, 122), (13, 112))
    hero = act(
        page, {0: "idle", 2: "submerged", 7: "high_jump", 11: "fall", 13: "idle"}, track(page, (7, -60), (13, 84)), z
    )
    return (ledge(90, 95, 56) + hero + splash(page - 7, -60)).scaled(0.8)


def _spin(page: int) -> Model:
    z = track(page, (1, 38), (3, 86), (5, 92), (6, 84), (8, 104), (11, 90), (14, 38))
    turn = EAST + track(page, (5, 0), (12, 720))
    hero = act(
        page,
        {0: "waddle", 2: "jump", 6: "spin", 12: "fall", 14: "idle"},
        track(page, (0, -136), (14, 136)),
        z,
        turn=turn,
    )
    return (ledge(-140, 20) + ledge(140, 20) + hero).scaled(0.8)


def _dodge(page: int) -> Model:
    x = track(page, (0, -104), (5, -60), (12, 84), (15, 104))
    streaks = (
        heap(limb((-58, 0, z), (-96 + z / 2, 0, z), 3, NAVY) for z in (12, 30, 48)).at(x)
        if 6 <= page <= 12
        else NOTHING
    )
    return act(page, {0: "paddle", 5: "dodge", 13: "paddle"}, x, 8 * (5 <= page < 13)) + streaks


def _pounder(page: int, x: float, lands_on: float = 0) -> Model:
    z = track(page, (0, lands_on), (1, 56), (3, 90), (7, 96), (8, 56), (9, lands_on - 10), (11, lands_on))
    return act(page, {0: "idle", 1: "jump", 4: "flip", 8: "pound", 11: "idle"}, x, z)


def _pound(page: int) -> Model:
    return _pounder(page, 0) + splash(page - 9, 0, 1.5)


def _launch(page: int) -> Model:
    page = min(page + 2, 16)
    z = track(page, (9, 0), (10, 70), (12, 140), (14, 158), (16, 150))
    partner = act(page, {0: "idle", 10: "high_jump", 14: "cheer"}, 58, z, PARTNER, WEST)
    return (_pounder(page, -58) + partner + splash(page - 9, -40, 1.5)).scaled(0.7)


def _dive(page: int) -> Model:
    z = track(page, (0, 0), (1, 46), (3, 76), (6, 80), (9, 56), (12, 0))
    x = track(page, (0, -104), (6, -88), (12, 84), (15, 100))
    return act(page, {0: "idle", 1: "jump", 4: "flip", 6: "dive", 13: "paddle"}, x, z) + splash(page - 12, 76, 0.9)


def _quack(page: int) -> Model:
    waves = heap(upright(ring(16 + 15 * i, 3.4, ORANGE, arc=80).yaw(-76)).at(-52, -20, 56) for i in range(min(page, 3)))
    flock = heap(
        act(page + i, {0: "idle", 5: "paddle"}, track(page, (4, 96 + 30 * i), (13, -8 + 54 * i)), 0, DUCKLING, WEST).at(
            0, 50 * i - 30
        )
        for i in range(2)
    )
    return act(page, {0: "idle", 1: "quack", 7: "idle"}, -96) + flock + (waves if page < 7 else NOTHING)


def _talk(page: int) -> Model:
    dots = heap(ball(4.6, NAVY).at(15 * i - 15, -9) for i in range(page // 2 % 4))
    bubble = egg(36, 8, 23, SPARK).melt(limb((0, 0, 0), (30 if page >= 8 else -30, 0, -30), 8, SPARK, tip=2), 2)
    pair = act(page, {0: "talk", 8: "idle"}, -84, turn=-30) + act(page, {0: "idle", 8: "talk"}, 78, 0, GRANDMA, -150)
    return pair + egg(39, 4, 26, NAVY).at(-4, 8, 136) + (bubble + dots).at(-4, 0, 138)


def _fish(page: int) -> Model:
    angler = act(page, {0: "sit", 1: "cast", 4: "sit", 9: "reel", 13: "cheer"}, -98, turn=0)
    if page >= 13:
        return angler + fish.MODELS["clownfish"](26 * (-1) ** page).scaled(1.4).pitch(35).yaw(WEST).at(
            40, 0, 76 + 5 * (page % 2)
        )
    x, z = track(page, (2, -30), (5, 64)), track(page, (2, 104), (3, 100), (5, 0), (8, 0), (9, -10))
    line = limb(angler.marked(), (x, 0, z + 18), 1.3, NAVY) + bobber(0).at(x, 0, z) if page >= 2 else NOTHING
    swimmer = fish.MODELS["clownfish"](26 * (-1) ** page).yaw(180).at(track(page, (4, 116), (8, 92)), -10, -22)
    return angler + line + swimmer


def _plate(page: int) -> Model:
    pressed = track(page, (3, 0), (4, 1))
    sitter = act(
        page,
        {0: "jump", 2: "fall", 4: "idle"},
        track(page, (0, -160), (4, -136)),
        track(page, (0, 60), (2, 64), (4, 26)),
    )
    swimmer = act(page, {0: "idle", 6: "paddle"}, track(page, (6, -10), (15, 160)), 0, PARTNER)
    pad = plate(RED, pressed).at(-136)
    return (pad + sitter + swimmer + gate(76, track(page, (4, 0), (7, 1)))).scaled(0.72)


def _wheel(page: int) -> Model:
    wheel = rotor(RED, 22 * max(page - 2, 0)).roll(80).at(-22, 0, 84) + limb((-22, 10, 0), (-22, 10, 84), 7, WHITE)
    jet = stream(page, -112, -40, 80) if page >= 1 else NOTHING
    swimmer = act(page, {0: "idle", 7: "paddle"}, track(page, (7, 44), (15, 166)), 0, PARTNER).at(0, -30)
    return (
        act(page, {0: "idle", 1: "spray"}, -162) + jet + wheel + swimmer + gate(122, track(page, (3, 0), (7, 1)))
    ).scaled(0.72)


def _raft(page: int) -> Model:
    x = track(page, (3, -10), (7, 30), (15, 130))
    jet = stream(page, -110, x - 62, 16) if 2 <= page <= 12 else NOTHING
    rider = act(page, {0: "idle", 6: "cheer"}, x, 38, PARTNER) + raft(72, 52, 20).at(x)
    return (act(page, {0: "idle", 2: "spray", 13: "idle"}, -160) + jet + rider).scaled(0.72)


def _jet_raft(page: int) -> Model:
    x = track(page, (3, 0), (7, 25), (15, 110))
    jet = stream(page, x - 76, x - 190, 10) if 2 <= page <= 13 else NOTHING
    driver = act(page, {0: "idle", 2: "spray", 14: "idle"}, x - 34, 38, turn=WEST)
    rider = act(page, {0: "idle", 6: "cheer"}, x + 44, 38, PARTNER)
    return (driver + rider + jet + raft(96, 52, 20).at(x)).scaled(0.66)


def _soap_launch(page: int) -> Model:
    x, z = track(page, (6, -30), (13, 100)), track(page, (6, 0), (8, 100), (10, 140), (12, 122), (13, 112))
    carrier = act(page, {0: "idle", 7: "high_jump", 11: "fall", 13: "idle"}, x, z, PARTNER)
    bar = slab(26, 18, 14, 6, GREEN).at(x, 0, z + 84)
    launcher = act(
        page, {0: "idle", 1: "jump", 4: "fall", 7: "idle"}, -130, track(page, (0, 0), (3, 70), (4, 70), (6, 0))
    )
    return (ledge(104, 95, 56) + carrier + bar + launcher + splash(page - 6, -130)).scaled(0.66)


_SCENES: tuple[Callable[[int], Model], ...] = (
    *(_move, _jump, _spray, _crouch, _high_jump, _spin, _dodge, _pound),
    *(_launch, _dive, _quack, _talk, _fish, _plate, _wheel, _raft, _jet_raft, _soap_launch),
)


def recipes() -> Iterator[Recipe]:
    for scene in _SCENES:
        yield from flipbooks(scene.__name__.lstrip("_"), scene)
