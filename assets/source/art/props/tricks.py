"""Models the tricks that props play when they are poked. Each is the sprite `prop/KEY/POSE`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from assets.source.art.modelling import Finish, Model, ball, drum, egg, finish, heap, limb, ring
from assets.source.art.parts.ornaments import droplet, heart, pennant, sparkle, star, suds, upright
from assets.source.art.parts.paints import DROP, GOLD, GREEN, INK, PINK, RED, TEAL, WHITE, YELLOW
from assets.source.art.props import bath, drain, foam, harbour, rim, river
from assets.source.art.recipe import Recipe

_STEAM, _BEAM = finish("#ffffff", 0, glow=0.35), finish("#fff3a0", 0, glow=1)
_BUBBLE, _SCENT = finish("#d8f1ff", pearl=1, glow=0.2), finish("#ffb3dc", 0, glow=0.3)
_GROWING = (0.4, 0.75, 1.0)


def _cloud(size: float, coat: Finish = _STEAM) -> Model:
    """Three puffs, each larger than the one below it."""
    lobes = ball(10, coat).melt(ball(7, coat).at(9, 0, -2).around(3), 2)
    return heap(lobes.scaled(0.8 + 0.5 * n).at(9 * n, 0, 12 + 30 * n) for n in range(3)).scaled(size)


def _fountain(height: float) -> Model:
    crown = droplet(11).pitch(115).at(42, 0, -10).around(7) + egg(28, 28, 15, WHITE)
    return limb((0, 0, 0), (0, 0, height), 8, DROP, tip=17) + crown.scaled(0.5 + height / 300).at(z=height)


def _paste(length: float) -> Model:
    beads = range(round(20 * length))
    return heap(
        ball(12, (WHITE, TEAL, WHITE, RED)[n % 4]).at(4.4 * n + 9 * math.sin(n * 0.8), 0, 18 * n - 0.92 * n * n)
        for n in beads
    )


def _bubbles(size: float) -> Model:
    return heap(ball(9 + 4 * n, _BUBBLE).at(-14 - 17 * n, 0, 7 * n * n - 6) for n in range(4)).scaled(size)


def _beams(turn: float) -> Model:
    return drum(5, 48, 3, _BEAM, top=24).at(z=66).pitch(90).around(2).yaw(turn) + ball(26, _BEAM)


def _frog() -> Model:
    eye = ball(8, WHITE) + ball(4, INK).at(0, -6, 2)
    return egg(23, 19, 15, GREEN) + eye.at(11, -7, 14) + eye.at(-11, -7, 14) + egg(12, 5, 3, RED).at(0, -16, 0)


def _jack(height: float) -> Model:
    coils = heap(ring(11, 2.6, RED).roll(8 * (-1) ** n).at(z=height * n / 5) for n in range(5))
    return coils + upright(star(30, GOLD)).at(z=height + 20)


def _sand_heap() -> Model:
    dune = egg(62, 46, 30, river.SAND).melt(egg(24, 22, 15, river.SAND).at(56, 0, 0).around(5), 8)
    flag = (limb((0, 0, 0), (0, 0, 58), 2.4, WHITE) + pennant(38, RED, 16).at(z=46)).pitch(-28).at(z=24)
    return dune + flag + star(12, PINK).roll(40).at(-20, -34, 22)


def _specks(reach: float, coats: Sequence[Finish]) -> Model:
    return heap(
        ball(5 + n % 3 * 2, coats[n % len(coats)]).at(reach * (0.6 + n % 4 / 8)).pitch(25 + 13 * n % 60).yaw(137.5 * n)
        for n in range(16)
    )


def _tricks(still: dict[str, Model]) -> dict[str, list[Model]]:
    castle, flamingo, coconut = still["sandcastle"], still["flamingo"], ball(13, finish("#7a4526"))
    slumped = [castle.scaled(1.12, 1.12, 0.6), _sand_heap()]
    sagged = [flamingo.scaled(1 + flat / 5, 1 + flat / 5, 1 - flat) for flat in (0.3, 0.62)]
    sock = limb((0, 0, 0), (0, 0, 34), 11, RED).melt(limb((0, 0, 36), (20, 0, 42), 11, RED), 2)
    return {
        "whale/spout": [still["whale"] + _fountain(170 * up).at(6, 10, 92) for up in _GROWING],
        "candles/out": [rim.candles(lit) for lit in (1, 0)],
        "candles/light": [rim.candles(lit) for lit in (1, 1, 2, 2)],
        "stack/topple": [bath.stack(fallen) for fallen in (0.3, 0.65, 1)],
        "stack/mend": [bath.stack(fallen) for fallen in (0.65, 0.3)],
        "tube/squirt": [still["tube"].scaled(1.1, 1, 0.88) + _paste(out).at(z=158) for out in _GROWING],
        "boat/toot": [still["boat"] + _cloud(size).at(-14, 3, 124) for size in (0.6, 1.1)],
        "liner/toot": [still["liner"] + heap(_cloud(1.2).at(x, 0, 186) for x in (-74, -14, 46))],
        "pump/blow": [bath.pump(20) + _bubbles(size).at(-44, -15, 130) for size in _GROWING],
        "lighthouse/flash": [still["lighthouse"] + _beams(turn).at(z=178) for turn in (-50, -25, 0, 25)],
        "teapot/whistle": [still["teapot"] + _cloud(size).at(100, -36, 120) for size in (0.7, 1.3)],
        "sandcastle/crumble": slumped,
        "sandcastle/mend": [slumped[0], castle.scaled(0.94, 0.94, 1.14)],
        "shampoo/pop": [bath.shampoo(80 * up) + suds(38 * up, 4, 14).at(z=170) for up in (0.5, 1)],
        "cup/drum": [bath.tooth_mug(*lifts) for lifts in ((44, 0), (0, 44), (44, 0), (0, 44))],
        "bin/burp": [bath.litter_bin(70 * up) + sock.at(z=20 + 44 * up) for up in (0.5, 1)],
        "parasol/twirl": [bath.parasol(lift, 20 * n) for n, lift in enumerate((20, 46, 62, 46, 20))],
        "buoy/ring": [still["buoy"].pitch(lean) for lean in (28, 0, -28, 0, 18, 0, -12)],
        "starfish/cartwheel": [
            still["starfish"].yaw(72 * n).roll(50).at(z=up) for n, up in enumerate((36, 62, 74, 62, 36), 1)
        ],
        "abc/topple": [harbour.abc(fallen) for fallen in (0.3, 0.65, 1)],
        "barrel/peek": [still["barrel"] + _frog().at(z=z) for z in (60, 88, 78)],
        "boxes/spring": [still["boxes"] + _jack(height).at(0, 4, 100) for height in (90, 60)],
        "perfume/puff": [still["perfume"] + _cloud(size, _SCENT).pitch(-50).at(10, 0, 84) for size in (0.6, 1.2)],
        "bath_bombs/fizz": [still["bath_bombs"] + _specks(far, (PINK, TEAL, YELLOW)).at(z=60) for far in (60, 90, 115)],
        "toadstool/puff": [
            still["toadstool"].scaled(1.15, 1.15, 0.8) + _specks(far, (_BEAM,)).at(z=44) for far in (60, 100)
        ],
        "flamingo/sag": sagged,
        "palm/drop": [still["palm"] + coconut.at(x, -20, z) for x, z in ((34, 112), (36, 14), (58, 40), (76, 12))],
        "mill/gush": [still["mill"] + _fountain(height).at(z=150) for height in (50, 100)],
        "mirror/spin": [rim.mirror(turn) + sparkle(20).at(40, -40, 160) for turn in (50, 130, 0)],
        "cottage/glow": [
            still["cottage"] + upright(heart(26 * up, RED)).at(-60, -50, 130 + 90 * up) for up in (0.6, 1)
        ],
    }


def recipes() -> Iterator[Recipe]:
    modules = (bath, drain, foam, harbour, rim, river)
    plain = {recipe.name.removeprefix("prop/"): recipe for module in modules for recipe in module.recipes()}
    for name, frames in _tricks({key: recipe.frames[0] for key, recipe in plain.items()}).items():
        yield replace(plain[name.partition("/")[0]], name=f"prop/{name}", frames=frames, has_1x=False)
