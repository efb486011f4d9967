"""Synthesises Block Harbour's sponges, twanging ruler, magnet, tug's horn and brass bell."""

from functools import partial

from assets.source.sound.effects.water import glugs
from assets.source.sound.waves import (
    Effect,
    Rng,
    Wave,
    about,
    breath,
    curve,
    decay,
    knock,
    layer,
    sine,
    swell,
    thump,
    wobble,
)


def _soak(rng: Rng, first: float, last: float) -> Wave:
    return layer(
        (0, glugs(rng, first, last, 7, 0.09), 1),
        (0, breath(rng, curve(0.7, 3 * first, 3 * last), 500) * swell(0.7, 0.2, 0.4), 0.3),
    )


def _twang(rng: Rng) -> Wave:
    """Twang a ruler over the edge of a desk."""
    pitch = about(rng, 150) * curve(0.9, 0.8, 1.1, 1.9)
    buzz = (sine(pitch) + 0.6 * sine(2 * pitch) + 0.4 * sine(4 * pitch)) * (1 + sine(curve(0.9, 15, 34))) * decay(0.9)
    return layer((0, thump(90, 0.2), 1), (0, knock(rng, 420, 0.1), 0.7), (0.02, buzz, 0.8))


def _creak(rng: Rng) -> Wave:
    return layer(*((0.018 * n * (1 + n / 30), knock(rng, 380 - 7 * n, 0.04), 1 - n / 24) for n in range(16)))


def _hum(rng: Rng, seconds: float, tune: tuple[float, ...]) -> Wave:
    pitch = about(rng, 1, 0.02) * curve(seconds, *tune) * wobble(seconds, 12, 0.05)
    return (sine(pitch) + 0.4 * sine(1.5 * pitch) + 0.2 * sine(3 * pitch)) * swell(seconds, 0.06, 0.12)


def _toot(rng: Rng) -> Wave:
    def blast(seconds: float) -> Wave:
        pipes = ((0, sine(curve(seconds, 0.96, 1, 1) * pitch), 1 - pitch / 1400) for pitch in (294, 370, 588, 740, 882))
        return layer(*pipes) * swell(seconds, 0.03, 0.08)

    return layer((0, blast(0.18), 1), (0.24, blast(0.5), 1))


def _bell(rng: Rng) -> Wave:
    return layer(*((0.2 * n, knock(rng, 880, 1.2, (1, 2, 2.4, 3, 4.2)), 1 - 0.3 * n) for n in range(2)))


EFFECTS = {
    "sponge_swell": Effect(partial(_soak, first=260, last=640), -27, takes=2),
    "sponge_sigh": Effect(partial(_soak, first=520, last=210), -30, takes=2),
    "seesaw_twang": Effect(_twang, -21, takes=2),
    "seesaw_creak": Effect(_creak, -25, takes=2),
    "magnet_clink": Effect(lambda rng: knock(rng, about(rng, 1650), 0.25, (1, 2.76, 5.4)), -29, takes=2),
    "magnet_hum": Effect(partial(_hum, seconds=0.5, tune=(220, 247, 220)), -32, takes=2),
    "magnet_zip": Effect(partial(_hum, seconds=0.65, tune=(220, 330, 900)), -26, takes=2),
    "tug_toot": Effect(_toot, -22, takes=1),
    "harbour_bell": Effect(_bell, -21, takes=1),
}
