"""Synthesises Dozer. Each wind-up has a shape of its own, so that it can be told with eyes shut:

slam    a low growl that climbs
flop    three yips going up, and a howl
lick    wet smacks of the lips
bark    two sniffs and a long breath in
charge  claws that scrape the enamel
sweep   a tail that thumps faster and faster
rain    a sneeze on its way
slurp   a long breath out
cannonball  a whistle that climbs
zoomies     a burst of yips
"""

from functools import partial

import numpy as np

from assets.source.sound.effects.water import burst, splash, squelch, swish
from assets.source.sound.voice_synth import reed, sing, whisper
from assets.source.sound.waves import (
    Effect,
    Rng,
    Wave,
    about,
    breath,
    curve,
    hiss,
    knock,
    layer,
    level,
    sine,
    swell,
    thump,
    wobble,
)

HEAD = 1.12


def woof(rng: Rng, pitch: float = 230, seconds: float = 0.22) -> Wave:
    seconds = about(rng, seconds, 0.15)
    tune = about(rng, pitch, 0.14) * curve(seconds, 0.7, 1.25, 1.2, 1, 0.78, 0.6)
    vowels = str(rng.choice(["uaaou", "oaoou", "uoaou"]))
    voice = sing(rng, tune, vowels, HEAD, rough=0.55, air=0.5) * curve(seconds, 0.6, 1, 0.85, 0.5, 0.25, 0.08)
    return layer(
        (0, np.tanh(2.2 * voice), 1), (seconds * 0.7, hiss(rng, 0.1, 700, 3000) * swell(0.1, 0.03, 0.07), 0.08)
    )


def _yips(rng: Rng, pitches: tuple[float, ...], gap: float) -> Wave:
    return layer(*((n * gap, woof(rng, pitch, 0.12), 1.0) for n, pitch in enumerate(pitches)))


def _howl(rng: Rng, seconds: float, *tune: float) -> Wave:
    return sing(rng, about(rng, 1) * curve(seconds, *tune) * wobble(seconds, 6.5, 0.02), "aouuu", 0.85, 0.08, 0.1)


def _pant(rng: Rng) -> Wave:
    out = [(n * 0.35, whisper(rng, 0.17, "aa", about(rng, 0.95)) * swell(0.17, 0.025, 0.11), 1.0) for n in range(2)]
    back = [(n * 0.35 + 0.19, whisper(rng, 0.12, "ee", 0.9) * swell(0.12, 0.05, 0.05), 0.4) for n in range(2)]
    return layer(*out, *back)


def _snore(rng: Rng) -> Wave:
    rattle = whisper(rng, 1.1, "ooa", 1.5) * (1 + sine(curve(1.1, 24, about(rng, 34), 29))) ** 3
    whistle = breath(rng, curve(0.8, about(rng, 1300), 1100, 750), 90)
    return layer((0, level(rattle) * swell(1.1, 0.6, 0.2), 1), (1.3, whistle * swell(0.8, 0.15, 0.6), 0.16))


def _growl(rng: Rng) -> Wave:
    voice = sing(rng, about(rng, 1) * curve(0.85, 78, 88, 112, 175), "uooaa", HEAD, rough=0.9, air=0.25)
    return np.tanh(2 * voice * wobble(0.85, 26, 0.5)) * curve(0.85, 0.6, 0.8, 1)


def _smacks(rng: Rng) -> Wave:
    lips = [(n * 0.2, layer((0, knock(rng, 1300, 0.03), 0.8), (0.01, _slurp(rng, 0.14), 1)), 1.0) for n in range(4)]
    return layer(*lips, (0, sing(rng, curve(0.8, 150, 185, 150, 215), "uu", HEAD), 0.2))


def _slurp(rng: Rng, seconds: float) -> Wave:
    tongue = breath(rng, curve(seconds, 550, 900, about(rng, 2000), 2900), 420) * wobble(seconds, about(rng, 34), 0.8)
    return layer((0, level(tongue) * swell(seconds), 1), (0, squelch(rng, seconds), 0.5))


def _breath_in(rng: Rng) -> Wave:
    sniffs = [(n * 0.13, whisper(rng, 0.08, "ii", 0.75) * swell(0.08), 0.8) for n in range(2)]
    gasp = whisper(rng, 0.6, "oaei", 0.85) + 0.3 * sing(rng, curve(0.6, 300, 380, 560), "oaei", 0.9, 0.3)
    return layer(*sniffs, (0.28, gasp * swell(0.6, 0.35, 0.04), 1))


def _shake(rng: Rng) -> Wave:
    ears = [(n * 0.085, knock(rng, 210 + 60 * (n % 2), 0.07), float(np.sin(0.3 + n * 0.23))) for n in range(12)]
    jowls = sing(rng, curve(1.0, 130, 150, 115) * wobble(1.0, 11.8, 0.15), "uouou", HEAD, 0.4) * wobble(1.0, 11.8, 0.9)
    return layer(*ears, (0, jowls, 0.3), (0.1, swish(rng, 0.9, 1200), 0.7), (0.5, burst(rng, 1.0, 70, 800, 4500), 0.5))


def _scrapes(rng: Rng) -> Wave:
    claws = [
        (n * 0.3, hiss(rng, 0.2, 1800, 6000) * swell(0.2, 0.02, 0.12) * wobble(0.2, 70, 0.8), 0.8) for n in range(3)
    ]
    return layer(*claws, (0.2, _growl(rng), 0.6))


def _wagging(rng: Rng) -> Wave:
    return layer(*((1.0 - 0.8**n, knock(rng, 150 + 22 * n, 0.1), 1.0) for n in range(10)))


def _sneeze_coming(rng: Rng) -> Wave:
    gasps = [
        sing(rng, curve(0.3, pitch, pitch * 1.4), "aa", HEAD, 0.2, 0.9) * swell(0.3, 0.2) for pitch in (210, 270, 350)
    ]
    return layer(*((n * 0.5, gasp, 1.0) for n, gasp in enumerate(gasps)))


def _whistle(rng: Rng, seconds: float, *tune: float) -> Wave:
    pitch = curve(seconds, *tune) * wobble(seconds, 9, 0.015)
    return (sine(pitch) + 0.3 * breath(rng, pitch, 400)) * swell(seconds, 0.05, 0.15)


def _skid(rng: Rng) -> Wave:
    squeal = _whistle(rng, 0.55, 1500, 1900, 1300, 1700, 900) * wobble(0.55, 38, 0.6)
    return layer((0, squeal, 0.5), (0.1, _yips(rng, (480,), 0), 0.8), (0.5, thump(70, 0.4), 1))


def _paws(rng: Rng) -> Wave:
    return layer(
        *((at, knock(rng, about(rng, 170, 0.15), 0.08), gain) for at, gain in ((0, 0.7), (0.08, 0.6), (0.19, 1)))
    )


def _squeaker(rng: Rng) -> Wave:
    return layer((0, reed(rng, curve(0.22, 1100, 1700, 1600)), 1), (0.26, reed(rng, curve(0.3, 1500, 1250, 900)), 0.8))


def _alarm_clock(rng: Rng) -> Wave:
    return layer(*((0.045 * n, knock(rng, 2100 + 260 * (n % 2), 0.18, (1, 2.4, 3.1)), 1) for n in range(12)))


EFFECTS = {
    "alarm_clock": Effect(_alarm_clock, -23, takes=1),
    "dozer_charge_windup": Effect(_scrapes, -19, takes=1),
    "dozer_sweep_windup": Effect(_wagging, -19, takes=1),
    "dozer_rain_windup": Effect(_sneeze_coming, -19, takes=1),
    "dozer_slurp_windup": Effect(lambda rng: whisper(rng, 1.0, "aou", 1.3) * swell(1.0, 0.05, 0.7), -20, takes=1),
    "dozer_cannonball_windup": Effect(lambda rng: _whistle(rng, 1.1, 400, 520, 800, 1400), -21, takes=1),
    "dozer_zoomies_windup": Effect(partial(_yips, pitches=(380, 450, 380, 480, 400, 520, 440, 580), gap=0.13), -19, 1),
    "dozer_cannonball": Effect(lambda rng: _whistle(rng, 0.85, 1400, 1500, 1100, 450), -21, takes=1),
    "dozer_whirl": Effect(lambda rng: breath(rng, curve(0.6, 300, 900, 400), 500) * swell(0.6, 0.3, 0.3), -25, takes=1),
    "dozer_skid": Effect(_skid, -19, takes=1),
    "dozer_splutter": Effect(
        lambda rng: layer((0, _yips(rng, (170, 150, 190), 0.2), 1), (0, burst(rng, 0.8, 70, 500, 3500), 0.7)), -19, 1
    ),
    "dozer_whine": Effect(lambda rng: _howl(rng, 0.7, 620, 820, 760, 560), -28, takes=2),
    "dozer_paws": Effect(_paws, -26),
    "dozer_hears_a_squeak": Effect(_squeaker, -18, takes=1),
    "babble_dozer": Effect(woof, -21, takes=8),
    "dozer_yip": Effect(partial(_yips, pitches=(330,), gap=0), -25, takes=4),
    "dozer_wade": Effect(lambda rng: layer((0, splash(rng, 0.5), 0.6), (0, swish(rng, 0.4, 260), 1)), -29, takes=5),
    "dozer_pant": Effect(_pant, -27, takes=4),
    "dozer_snore": Effect(_snore, -27, takes=2),
    "dozer_slam_windup": Effect(_growl, -19, takes=2),
    "dozer_slam": Effect(lambda rng: layer((0, thump(62, 0.5), 0.7), (0, splash(rng, 1.6), 1)), -18),
    "dozer_flop_windup": Effect(
        lambda rng: layer((0, _yips(rng, (300, 380, 470), 0.16), 0.8), (0.48, _howl(rng, 0.5, 420, 600, 700), 1)),
        -19,
        2,
    ),
    "dozer_flop": Effect(lambda rng: layer((0, splash(rng, 2.6), 1), (0.2, swish(rng, 1.5, 280), 0.6)), -17, takes=2),
    "dozer_lick_windup": Effect(_smacks, -20, takes=2),
    "dozer_lick": Effect(lambda rng: layer((0, _slurp(rng, 0.5), 1), (0.2, splash(rng, 0.5), 0.5)), -19),
    "dozer_bark_windup": Effect(_breath_in, -20, takes=2),
    "dozer_bark": Effect(lambda rng: layer((0, woof(rng, 215, 0.3), 1), (0.32, woof(rng, 195, 0.34), 1)), -16),
    "dozer_shake": Effect(_shake, -21, takes=2),
    "dozer_happy": Effect(
        lambda rng: layer((0, _yips(rng, (340, 400), 0.2), 1), (0.45, _howl(rng, 1.0, 330, 520, 540, 500, 400), 0.8)),
        -21,
        2,
    ),
}
