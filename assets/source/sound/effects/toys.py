"""Synthesises plastic, porcelain, rubber and moving air."""

from functools import partial

import numpy as np

from assets.source.sound.effects.water import bubble, burst, glugs, plop, splash, swish
from assets.source.sound.waves import (
    Effect,
    Rng,
    Wave,
    about,
    breath,
    curve,
    decay,
    hiss,
    knock,
    layer,
    loop,
    sine,
    swell,
    thump,
    wander,
    wobble,
    wrap,
)

PORCELAIN = (1, 2.32, 4.25)


def _whoosh(rng: Rng, seconds: float, tune: tuple[float, ...]) -> Wave:
    return breath(rng, about(rng, 1, 0.12) * curve(seconds, *tune), 600) * swell(seconds, seconds * 0.4, seconds * 0.6)


def _slide_whistle(rng: Rng, seconds: float, tune: tuple[float, ...]) -> Wave:
    pitch = about(rng, 1) * curve(seconds, *tune) * wobble(seconds, 9, 0.012)
    return (sine(pitch) + 0.1 * sine(3 * pitch) + 0.25 * breath(rng, pitch, 400)) * swell(seconds, 0.03, seconds / 2)


def _boing(rng: Rng, pitch: float, seconds: float) -> Wave:
    tune = (
        about(rng, pitch) * curve(seconds, 0.8, 1.2, 1.5) * (1 + 0.25 * sine(curve(seconds, 19, 13)) * decay(seconds))
    )
    return (sine(tune) + 0.5 * sine(2 * tune) + 0.25 * sine(3 * tune)) * decay(seconds)


def _pat(rng: Rng, seconds: float, bright: float) -> Wave:
    """Wet rubber comes down on something."""
    slap = hiss(rng, seconds, 300, about(rng, bright, 0.2)) * decay(seconds, 0.003)
    return layer(
        (0, slap, 1), (0, thump(about(rng, 170, 0.15), seconds), 0.5), (0, burst(rng, seconds, 5, 1500, 4500), 0.2)
    )


def _tap(rng: Rng, pitch: float, seconds: float) -> Wave:
    return layer((0, knock(rng, about(rng, pitch, 0.12), seconds), 1), (0, _pat(rng, seconds * 0.6, 4000), 0.6))


def _clicks(rng: Rng, pitches: tuple[float, ...], gap: float, ring: float = 0.05) -> Wave:
    pitch = about(rng, 1, 0.05)
    return layer(*((n * gap, knock(rng, step * pitch, ring), about(rng, 1, 0.25)) for n, step in enumerate(pitches)))


def _ratchet(rng: Rng, first: float, last: float, count: int, gap: float) -> Wave:
    return _clicks(rng, tuple(np.geomspace(first, last, count)), gap, ring=0.035)


def _flutter(rng: Rng) -> Wave:
    return layer(*((n * 0.062, _whoosh(rng, 0.06, (700 + 130 * n, 1200 + 130 * n)), 1 - 0.1 * n) for n in range(6)))


def _cork(rng: Rng) -> Wave:
    pop = sine(about(rng, 1) * curve(0.09, 300, 620, 700)) * decay(0.09, 0.001)
    return layer((0, pop, 1), (0, knock(rng, 900, 0.03), 0.4), (0.02, splash(rng, 0.4), 0.4))


def _gate(rng: Rng, first: float, last: float) -> Wave:
    return layer(
        (0, _ratchet(rng, first, last, 9, 0.045), 0.6),
        (0, swish(rng, 0.55, 300), 0.7),
        (0.42, _tap(rng, 190, 0.22), 1),
    )


def _lid(rng: Rng) -> Wave:
    return layer((0, _clicks(rng, (900, 650), 0.05), 1), (0.08, _ratchet(rng, 420, 800, 16, 0.014), 0.4))


def _cast(rng: Rng) -> Wave:
    return layer((0, _whoosh(rng, 0.2, (500, 2400, 1200)), 1), (0.12, _ratchet(rng, 2600, 1900, 16, 0.022), 0.2))


def _dizzy(rng: Rng) -> Wave:
    stars = sine(curve(0.7, 1500, 1100) * wobble(0.7, 8, 0.16)) * swell(0.7, 0.1, 0.5)
    return layer((0, _tap(rng, 330, 0.2), 1), (0, _boing(rng, 170, 0.6), 0.8), (0.15, stars, 0.12))


def _wheel(rng: Rng) -> Wave:
    vanes = [(n / 12, knock(rng, (520, 610, 560)[n % 3], 0.06), about(rng, 1, 0.3)) for n in range(24)]
    return wrap(layer(*vanes, *((n / 4, swish(rng, 0.4, 700), 0.35) for n in range(8))), 2)


def _reel(rng: Rng, pitch: float, per_second: int, thrash: float) -> Wave:
    pawl = [
        (n / per_second, knock(rng, pitch * (1 + 0.08 * (n % 2)), 0.025), about(rng, 1, 0.3))
        for n in range(2 * per_second)
    ]
    return wrap(layer(*pawl, *((n * 0.4, swish(rng, 0.3, 650), thrash) for n in range(5))), 2)


def _zap(rng: Rng) -> Wave:
    buzz = np.tanh(3 * sine(about(rng, 1) * curve(0.35, 1500, 600, 380) * wobble(0.35, 42, 0.2))) * decay(0.35)
    return layer((0, buzz, 0.7), (0, plop(rng, 600), 1))


def _rub_clean(rng: Rng) -> Wave:
    """A finger rubs a clean plate."""
    pitch = about(rng, 1, 0.15) * curve(0.11, 1300, 1900, 2100) * wander(rng, 0.11, 260, 0.05)
    return (sine(pitch) + 0.3 * sine(2 * pitch)) * swell(0.11) * wobble(0.11, 70, 0.4)


def _squish(rng: Rng) -> Wave:
    rub = sine(about(rng, 1) * curve(0.14, 620, 400) * wander(rng, 0.14, 200, 0.15)) * swell(0.14)
    return layer((0, rub, 0.4), (0, _whoosh(rng, 0.16, (2200, 900)), 1))


EFFECTS = {
    "step_soft": Effect(partial(_pat, seconds=0.08, bright=1100), -38, takes=5),
    "step_hard": Effect(partial(_pat, seconds=0.06, bright=4200), -36, takes=5),
    "land_soft": Effect(partial(_pat, seconds=0.22, bright=1000), -28, takes=4),
    "land_hard": Effect(partial(_tap, pitch=330, seconds=0.16), -27, takes=4),
    "bonk": Effect(partial(_tap, pitch=480, seconds=0.18), -27, takes=5),
    "pound_solid": Effect(lambda rng: layer((0, thump(75, 0.4), 1), (0, _tap(rng, 240, 0.3), 0.9)), -21),
    "squish": Effect(_squish, -31),
    "cork": Effect(_cork, -23),
    "flutter": Effect(_flutter, -27),
    "flip": Effect(partial(_whoosh, seconds=0.22, tune=(500, 1700, 800, 2100)), -28),
    "plummet": Effect(partial(_slide_whistle, seconds=0.2, tune=(1500, 1000, 500)), -29),
    "dive": Effect(partial(_whoosh, seconds=0.38, tune=(2200, 1400, 600)), -26),
    "launch": Effect(
        lambda rng: layer((0, _boing(rng, 200, 0.7), 1), (0, _slide_whistle(rng, 0.5, (500, 1500)), 0.3)), -22
    ),
    "dizzy": Effect(_dizzy, -22),
    "lift": Effect(lambda rng: layer((0, glugs(rng, 300, 560, 2, 0.07), 1), (0, _squish(rng), 0.5)), -27, takes=2),
    "set_down": Effect(lambda rng: layer((0, _tap(rng, 220, 0.16), 1), (0.02, plop(rng, 330), 0.7)), -26, takes=2),
    "gate_open": Effect(partial(_gate, first=760, last=420), -24, takes=2),
    "gate_close": Effect(partial(_gate, first=420, last=760), -25, takes=2),
    "plate_on": Effect(partial(_clicks, pitches=(420, 700), gap=0.06, ring=0.14), -25),
    "plate_off": Effect(partial(_clicks, pitches=(620, 370), gap=0.06, ring=0.1), -28),
    "button_on": Effect(
        lambda rng: layer((0, _tap(rng, 300, 0.12), 1), (0.05, knock(rng, 1397, 0.6, PORCELAIN), 0.6)), -23
    ),
    "button_off": Effect(lambda rng: layer((0, _tap(rng, 520, 0.08), 1), (0.02, _boing(rng, 240, 0.35), 0.6)), -27, 2),
    "tick": Effect(partial(_clicks, pitches=(1250,), gap=0, ring=0.07), -31, takes=2),
    "wheel_on": Effect(
        lambda rng: layer((0, _ratchet(rng, 500, 900, 5, 0.04), 1), (0.2, knock(rng, 1047, 0.5, PORCELAIN), 1)), -26, 2
    ),
    "wheel_off": Effect(partial(_ratchet, first=700, last=380, count=5, gap=0.09), -30, takes=2),
    "lid": Effect(_lid, -26, takes=2),
    "rod": Effect(partial(_ratchet, first=1700, last=2100, count=4, gap=0.04), -33),
    "cast": Effect(_cast, -26),
    "fish_bite": Effect(
        lambda rng: layer((0, splash(rng, 0.6), 0.8), (0, _clicks(rng, (1760, 1760), 0.09, 0.45), 1)), -19
    ),
    "fish_hooked": Effect(lambda rng: layer((0, _boing(rng, 330, 0.45), 1), (0, swish(rng, 0.35, 600), 0.7)), -23),
    "fish_stun": Effect(_zap, -23),
    "scrubbed": Effect(_rub_clean, -31, takes=5),
    "speech_bubble": Effect(lambda rng: bubble(about(rng, 880), 0.2, damping=0.7), -33),
    "menu_move": Effect(lambda rng: bubble(about(rng, 700, 0.1), 0.16, damping=0.8), -29, takes=4),
    "wheel": loop(_wheel, -30),
    "reel_in": loop(partial(_reel, pitch=1900, per_second=26, thrash=0.3), -29),
    "reel_out": loop(partial(_reel, pitch=1100, per_second=9, thrash=0.9), -31),
}
