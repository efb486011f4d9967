"""Synthesises water. Nearly all that is heard of it is trapped air ringing, so it is built from bubbles.

A bubble is a dying sine whose pitch rises as it nears the surface; smaller ones are higher, fainter, shorter and far
more common.
"""

from functools import partial

import numpy as np

from assets.source.sound.waves import (
    Effect,
    Rng,
    Wave,
    about,
    breath,
    clock,
    curve,
    decay,
    endless_hiss,
    hiss,
    knock,
    layer,
    level,
    loop,
    room,
    sine,
    thump,
    wrap,
)


def bubble(pitch: float, rise: float = 0.1, damping: float = 1.0) -> Wave:
    rate = damping * (0.043 * pitch + 0.0014 * pitch**1.5)
    seconds = 6.9 / rate
    return sine(pitch * (1 + rise * rate * clock(seconds))) * decay(seconds, attack=0.7 / pitch)


def bubbles(rng: Rng, times: Wave, low: float, high: float, fade: float = 0.0, rise: float = 0.1) -> Wave:
    """Start one at each of the times, each fainter by `fade` a second, as an exponent."""
    pitches = low * (high / low) ** (rng.random(len(times)) ** 0.75)
    gains = (low / pitches) ** 0.55 * (0.12 + rng.random(len(times)) ** 3) * np.exp(-fade * times)
    rises = rng.uniform(0.2, 1.3, len(times)) * rise
    return level(layer(*((t, bubble(p, r), g) for t, p, r, g in zip(times, pitches, rises, gains, strict=True))))


def burst(rng: Rng, seconds: float, count: int, low: float, high: float) -> Wave:
    return bubbles(rng, seconds * rng.beta(1.2, 3.5, count), low, high, fade=1.5 / seconds)


def splash(rng: Rng, size: float) -> Wave:
    """Layer the slap, the churn, the hole closing and the drops coming down. A duck's best splash is of size 1."""
    seconds = 0.15 + 0.45 * size
    low = 520 / (0.5 + size)
    return layer(
        (0, hiss(rng, 0.07, 500, 6000) * decay(0.07), 0.55),
        (0, thump(about(rng, 150 / (0.6 + size)), 0.1 + 0.14 * size), 0.3 * min(size, 1.6)),
        (0.005, burst(rng, seconds, int(320 * size), low * 1.7, 7000), 0.9),
        (0.01, hiss(rng, seconds * 1.3, 1800, 8000) * decay(seconds * 1.3, 0.03), 0.14),
        (about(rng, 0.04 + 0.05 * size, 0.3), bubble(about(rng, low, 0.2), 0.22), 0.6),
        (0.1 + 0.12 * size, burst(rng, seconds * 1.2, int(8 + 26 * size), 900, 4200), 0.3),
    )


def swish(rng: Rng, seconds: float, low: float = 500) -> Wave:
    """Make the sound of something drawn through the water."""
    wash = breath(rng, curve(seconds, low * 1.4, low * 3, low * 2), 1300) * curve(seconds, 0, 1, 0.4, 0)
    return layer((0, bubbles(rng, seconds * rng.beta(2, 3, int(170 * seconds)), low, 4500), 1), (0, wash, 0.2))


def glugs(rng: Rng, first: float, last: float, count: int, gap: float) -> Wave:
    pitches = np.geomspace(first, last, count)
    run = [(about(rng, n * gap, 0.08), bubble(about(rng, pitch), 0.2), 1.0) for n, pitch in enumerate(pitches)]
    return layer(*run, (0, burst(rng, count * gap * 1.5, 8 * count, 700, 3500), 0.3))


def plop(rng: Rng, pitch: float) -> Wave:
    return layer(
        (0, hiss(rng, 0.015, 1000, 6000) * decay(0.015), 0.25),
        (0.015, bubble(about(rng, pitch, 0.14), 0.25), 1),
        (0.03, burst(rng, 0.2, 9, pitch * 2, 5000), 0.22),
    )


def squelch(rng: Rng, seconds: float) -> Wave:
    """Thick liquid damps its bubbles, and sucks as it lets go."""
    pops = [(rng.uniform(0, seconds), bubble(rng.uniform(220, 900), 0.3, 2.5), rng.uniform(0.3, 1)) for _ in range(9)]
    suck = breath(rng, curve(seconds, 900, 400, about(rng, 1700, 0.2)), 350) * curve(seconds, 0, 1, 0.5, 0.7, 0)
    return layer(*pops, (0, suck, 0.6), (0, thump(110, 0.1), 0.3))


def _stream(rng: Rng, per_second: int, low: float, high: float, seconds: float = 3.0) -> Wave:
    return wrap(bubbles(rng, rng.uniform(0, seconds, int(per_second * seconds)), low, high), seconds)


def _paddle(rng: Rng) -> Wave:
    strokes = [
        (n * 0.25 + rng.uniform(0, 0.03), swish(rng, 0.3, 380 + 90 * (n % 2)), about(rng, 1, 0.25)) for n in range(16)
    ]
    return wrap(layer(*strokes), 4.0) + 0.25 * _stream(rng, 60, 700, 4000, 4.0)


def _spray_water(rng: Rng) -> Wave:
    return _stream(rng, 520, 650, 6500) + 0.45 * _stream(rng, 22, 330, 800) + 0.13 * endless_hiss(rng, 3, 2500, 7500)


def _spray_drum(rng: Rng) -> Wave:
    drops = [(start, knock(rng, rng.uniform(380, 620), 0.04), rng.random() ** 2) for start in rng.uniform(0, 3, 330)]
    return (
        0.7 * level(wrap(layer(*drops), 3))
        + 0.5 * _stream(rng, 380, 1600, 7000)
        + 0.2 * endless_hiss(rng, 3, 2000, 7500)
    )


def _spray_scrub(rng: Rng) -> Wave:
    """Layer suds and squelches, so that a player can hear that the spray is doing its work."""
    rubs = [(n * 0.2, squelch(rng, 0.2), 1.0) for n in range(15)]
    return (
        0.8 * level(wrap(layer(*rubs), 3))
        + 0.7 * _stream(rng, 700, 1400, 7000)
        + 0.13 * endless_hiss(rng, 3, 2000, 7000)
    )


def _slide(rng: Rng) -> Wave:
    return 0.5 * endless_hiss(rng, 2, 900, 1700) + _stream(rng, 300, 2500, 7000, 2)


def _bath(rng: Rng) -> Wave:
    """Layer water lapping at the rim, foam crackling, and a tap that drips."""
    seconds = 17.0
    sides = []
    for _ in range(2):
        laps = [(n * 1.7 + rng.uniform(0, 1), swish(rng, 1.4, 260), rng.uniform(0.3, 0.8)) for n in range(10)]
        trickle = 0.22 * _stream(rng, 40, 450, 2500, seconds) + 0.2 * _stream(rng, 70, 4000, 8000, seconds)
        sides.append(wrap(layer(*laps), seconds) + trickle)
    drips = [(start, np.outer(bubble(about(rng, 1150, 0.2), 0.2), (0.6, 1)), 0.8) for start in (2.1, 6.9, 10.4, 15.2)]
    return wrap(room(layer((0, np.stack(sides, axis=1), 1), *drips), 1.2, 0.6), seconds)


def _sizzle(rng: Rng) -> Wave:
    return layer((0, hiss(rng, 0.9, 2500, 8000) * decay(0.9, 0.03), 0.8), (0, burst(rng, 0.8, 300, 1200, 7000), 1))


def _squirt(rng: Rng) -> Wave:
    jet = breath(rng, curve(0.16, 1400, about(rng, 3800), 4200), 1500) * decay(0.16, 0.012)
    return layer((0, jet, 0.9), (0, bubble(about(rng, 620), 0.35), 0.6), (0.02, burst(rng, 0.15, 30, 1200, 5000), 0.5))


EFFECTS = {
    "splish": Effect(partial(splash, size=0.45), -25, takes=5),
    "splash": Effect(partial(splash, size=1.0), -22, takes=4),
    "pound_water": Effect(partial(splash, size=1.7), -19),
    "leap_water": Effect(lambda rng: layer((0, plop(rng, 520), 1), (0, swish(rng, 0.18, 800), 0.6)), -28, takes=4),
    "push_off": Effect(partial(swish, seconds=0.3, low=420), -32, takes=4),
    "roll": Effect(lambda rng: layer((0, swish(rng, 0.4, 450), 1), (0.05, glugs(rng, 400, 800, 4, 0.06), 0.6)), -24),
    "dunk": Effect(partial(glugs, first=560, last=270, count=3, gap=0.06), -26),
    "surface": Effect(partial(glugs, first=380, last=760, count=3, gap=0.04), -28),
    "settle": Effect(lambda rng: layer((0, plop(rng, 300), 1), (0, swish(rng, 0.4, 380), 0.5)), -28, takes=2),
    "pop_back": Effect(partial(glugs, first=330, last=1300, count=6, gap=0.05), -24),
    "pipe_in": Effect(partial(glugs, first=760, last=190, count=9, gap=0.075), -23, takes=2),
    "pipe_out": Effect(lambda rng: layer((0, glugs(rng, 220, 900, 5, 0.04), 1), (0.18, splash(rng, 0.6), 0.9)), -23, 2),
    "step_goo": Effect(partial(squelch, seconds=0.17), -30, takes=5),
    "land_goo": Effect(partial(squelch, seconds=0.32), -24),
    "sizzle": Effect(_sizzle, -23, takes=2),
    "spray_on": Effect(_squirt, -29),
    "spray_off": Effect(partial(burst, seconds=0.35, count=12, low=900, high=3200), -33),
    "fish_plop": Effect(partial(plop, pitch=470), -24),
    "fish_nibble": Effect(partial(glugs, first=1000, last=1250, count=2, gap=0.08), -27, takes=4),
    "fish_rise": Effect(partial(plop, pitch=850), -36, takes=4),
    "fish_scared": Effect(partial(swish, seconds=0.22, low=900), -26),
    "fish_missed": Effect(partial(glugs, first=620, last=240, count=4, gap=0.12), -25, takes=2),
    "fish_stun_missed": Effect(partial(plop, pitch=260), -27),
    "paddle": loop(_paddle, -32),
    "burble": loop(partial(_stream, per_second=26, low=240, high=1000), -31),
    "slide": loop(_slide, -35),
    "spray_water": loop(_spray_water, -29),
    "spray_drum": loop(_spray_drum, -29),
    "spray_scrub": loop(_spray_scrub, -27),
    "bath": loop(_bath, -39),
}
