"""Synthesises the boat, its cannon and the river."""

import numpy as np

from assets.source.sound.effects.water import bubble, bubbles, burst, splash
from assets.source.sound.waves import (
    Effect,
    Rng,
    Wave,
    about,
    breath,
    curve,
    decay,
    endless_hiss,
    hiss,
    knock,
    layer,
    loop,
    sine,
    swell,
    thump,
    wobble,
    wrap,
)

_BELL = (1, 2.0, 2.76, 5.4)
_PENTATONIC = (1175, 1319, 1480, 1760, 1976)  # Hz, in the key of the boat's jig


def _toot(rng: Rng) -> Wave:
    """Blow a steam whistle twice. Its two pipes are a third apart."""

    def blast(seconds: float) -> Wave:
        bend = curve(seconds, 0.94, 1, 1, 1, 0.98)
        pipes = (
            sine(587 * bend) + 0.8 * sine(740 * bend) + 0.2 * sine(1761 * bend) + 0.3 * breath(rng, 1300 * bend, 900)
        )
        return pipes * swell(seconds, 0.02, 0.06)

    return layer((0, blast(0.16), 1), (0.22, blast(0.45), 1))


def _putter(rng: Rng) -> Wave:
    pops = [
        (n / 8, layer((0, thump(105 + 14 * (n % 2), 0.09), 1), (0, bubble(about(rng, 330)), 0.5)), 1.0)
        for n in range(16)
    ]
    return 0.6 * wrap(layer(*pops), 2) + _rush(rng, 2, 300)


def _rush(rng: Rng, seconds: float, per_second: int) -> Wave:
    churn = wrap(bubbles(rng, rng.uniform(0, seconds, int(per_second * seconds)), 420, 5000), seconds)
    return churn + 0.3 * endless_hiss(rng, seconds, 500, 4000)


def _roar(rng: Rng) -> Wave:
    return endless_hiss(rng, 3, 70, 700) + 0.5 * _rush(rng, 3, 700)


def _pom(rng: Rng) -> Wave:
    return layer(
        (0, thump(about(rng, 190), 0.12), 0.8),
        (0, bubble(about(rng, 420, 0.12), 0.4), 1),
        (0, hiss(rng, 0.06, 900, 5000) * decay(0.06), 0.3),
    )


def _raspberry(rng: Rng) -> Wave:
    """Make the sound of a balloon let go."""
    pitch = about(rng, 1, 0.15) * curve(0.45, 300, 420, 380, 620) * wobble(0.45, 31, 0.18)
    return np.tanh(4 * sine(pitch)) * decay(0.45, 0.01) ** 0.4 * swell(0.45) + 0.3 * hiss(
        rng, 0.45, 1500, 6000
    ) * decay(0.45)


def _crunch(rng: Rng) -> Wave:
    return layer((0, thump(80, 0.3), 1), (0, knock(rng, about(rng, 210), 0.3), 1), (0.03, splash(rng, 0.8), 0.6))


def _geyser(rng: Rng) -> Wave:
    whistle = sine(curve(2.2, 300, 900, 1400, 1500, 1250) * wobble(2.2, 7, 0.015)) * swell(2.2, 0.1, 1.2)
    jet = breath(rng, curve(2.2, 400, 2200, 3000), 2000) * decay(2.2, 0.05) ** 0.4 * swell(2.2, 0.02, 1)
    return layer((0, thump(60, 0.7), 1), (0, jet, 0.8), (0, burst(rng, 1.8, 500, 500, 6000), 0.8), (0.1, whistle, 0.22))


def _giggle(rng: Rng) -> Wave:
    """Make a run of wobbly hiccups that tumbles down a scale."""
    top = float(rng.choice(_PENTATONIC)) / 2

    def hee(pitch: float) -> Wave:
        tone = pitch * curve(0.08, 0.9, 1.15, 1) * wobble(0.08, 40, 0.03)
        return (sine(tone) + 0.3 * sine(2 * tone)) * swell(0.08, 0.01, 0.04)

    return layer(*((0.1 * step, hee(top * 0.94**step), 1 - step / 8) for step in range(5)))


def _boing(rng: Rng) -> Wave:
    return sine(about(rng, 1) * curve(0.6, 110, 260, 330, 380) * wobble(0.6, 17, 0.14)) * decay(0.6, 0.01) ** 0.5


EFFECTS = {
    "jelly_giggle": Effect(_giggle, -27, takes=4),
    "gong": Effect(lambda rng: knock(rng, about(rng, 165), 2.0, _BELL), -20, takes=2),
    "jelly_boing": Effect(_boing, -22, takes=2),
    "boat_toot": Effect(_toot, -23, takes=1),
    "boat_crunch": Effect(_crunch, -20, takes=2),
    "boat_putter": loop(_putter, -32),
    "cannon_pom": Effect(_pom, -28, takes=4),
    "puffer_pop": Effect(_raspberry, -26, takes=2),
    "star_ting": Effect(lambda rng: knock(rng, float(rng.choice(_PENTATONIC)), 0.4, _BELL), -29, takes=5),
    "falls_roar": loop(_roar, -25),
    "falls_geyser": Effect(_geyser, -19, takes=1),
}
