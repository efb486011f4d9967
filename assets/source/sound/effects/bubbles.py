"""Synthesises foam, soap bubbles, and the air and water that move them."""

import numpy as np

from assets.source.sound.effects.water import bubble, bubbles, burst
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
    layer,
    loop,
    sine,
    swell,
    wobble,
    wrap,
)


def _melt(rng: Rng) -> Wave:
    """Hundreds of tiny bubbles go at once, round one soft plop."""
    fizz = hiss(rng, 0.3, 3000, 9000) * decay(0.3, 0.02)
    return layer((0, burst(rng, 0.3, 60, 2200, 8000), 0.7), (0, fizz, 0.3), (0, bubble(about(rng, 620, 0.3), 0.3), 0.8))


def _blow(rng: Rng) -> Wave:
    air = breath(rng, curve(0.3, 900, 1500, 1100), 700) * curve(0.3, 0, 1, 0.5, 0)
    return layer((0, air, 0.5), (0.12, bubble(about(rng, 480, 0.14), 0.3, 0.6), 1))


def _film(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """A skin of soap quivers as it closes."""
    pitch = curve(seconds, low, (low + high) / 1.7, high) * about(rng, 1) * wobble(seconds, 15, 0.07)
    return (sine(pitch) + 0.2 * sine(2 * pitch)) * swell(seconds, 0.02, seconds * 0.7)


def _pop(rng: Rng) -> Wave:
    snap = hiss(rng, 0.012, 1500, 9000) * decay(0.012, 3e-4)
    return layer(
        (0, snap, 0.7), (0, bubble(about(rng, 1050, 0.2), 0.35, 1.2), 1), (0.02, burst(rng, 0.14, 9, 3000, 7500), 0.2)
    )


def _swell(rng: Rng) -> Wave:
    """A long breath, which rises for as long as the bubble grows."""
    air = breath(rng, curve(0.7, 700, 1100, 1700), 500) * curve(0.7, 0, 0.7, 1, 0.3)
    return layer((0, air, 0.7), (0, sine(curve(0.7, 300, 420, 620)) * swell(0.7, 0.1), 0.25))


def _rattle(rng: Rng) -> Wave:
    return layer(*((0.06 * shake, hiss(rng, 0.05, 2200, 7000) * decay(0.05), 0.4 + 0.08 * shake) for shake in range(8)))


def _dryer(rng: Rng) -> Wave:
    motor = sine(curve(1.5, 180, 180)) + 0.4 * sine(curve(1.5, 540, 540))
    return endless_hiss(rng, 1.5, 400, 3200) + 0.1 * motor


def _pouring(rng: Rng) -> Wave:
    return wrap(bubbles(rng, np.sort(rng.uniform(0, 2, 700)), 260, 3600), 2) + 0.3 * endless_hiss(rng, 2, 120, 2400)


EFFECTS = {
    "foam_melt": Effect(_melt, -29, takes=4),
    "foam_grow": Effect(lambda rng: _film(rng, 0.16, 170, 300), -36),
    "bubble_blow": Effect(_blow, -28),
    "bubble_catch": Effect(lambda rng: _film(rng, 0.42, 260, 720), -24, takes=2),
    "bubble_swell": Effect(_swell, -32, takes=2),
    "bubble_full": Effect(lambda rng: sine(curve(0.25, 1320, 1320)) * decay(0.25), -31, takes=1),
    "burr_rattle": Effect(_rattle, -26, takes=2),
    "bubble_merge": Effect(lambda rng: _film(rng, 0.16, 520, 820), -30),
    "bubble_pop": Effect(_pop, -27),
    "dryer": loop(_dryer, -34),
    "pouring": loop(_pouring, -27),
}
