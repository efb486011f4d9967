"""Synthesises the tricks that props play, what they are made of, and the ducks' duet."""

from functools import partial

from assets.source.sound.effects.water import glugs, plop, splash
from assets.source.sound.voice_synth import reed, sing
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
    sine,
    swell,
    thump,
    wobble,
)

_GLASS, _WOOD, _BELL = (1, 2.32, 4.25), (1, 2.76, 5.4), (1, 2, 2.4, 3)
_DO, _BEAT = 698.5, 0.15  # Hz and seconds
# Each bar of the duet, in semitones above the key note. The last comes home an octave up.
_BARS = ((0, 0, 4), (2, 2, 5), (4, 4, 7), (5, 7, 9), (7, 9, 11), (12, 7, 9, 11, 12))
_THIRD_BELOW = {0: -5, 2: -1, 4: 0, 5: 2, 7: 4, 9: 5, 11: 7, 12: 4}


def _sung_quack(rng: Rng, semitones: int, seconds: float) -> Wave:
    tune = _DO * 2 ** (semitones / 12) * curve(seconds, 0.94, 1, 1, 1, 1, 0.98)
    return layer((0, sing(rng, tune / 2, "oaeea", size=0.6, rough=0.2, air=0.05), 1), (0, reed(rng, tune), 0.6))


def _duet(rng: Rng, bar: tuple[int, ...]) -> Wave:
    lengths = [*[_BEAT * 0.85] * (len(bar) - 1), _BEAT * len(bar) * 0.6]
    return layer(
        *(
            (0.12 + n * _BEAT, _sung_quack(rng, pitch, seconds), gain)
            for n, (note, seconds) in enumerate(zip(bar, lengths, strict=True))
            for pitch, gain in ((note, 1.0), (_THIRD_BELOW[note], 0.6))
        )
    )


def _splutter(rng: Rng, pitch: float) -> Wave:
    gargle = reed(rng, about(rng, pitch) * curve(0.4, 1.2, 0.9, 1, 0.7)) * wobble(0.4, 24, 0.9)
    spits = ((0.42 + 0.11 * n, hiss(rng, 0.07, 900, 4500) * decay(0.07), 0.9) for n in range(2))
    return layer((0, gargle, 0.6), (0, glugs(rng, 380, 700, 5, 0.07), 0.7), *spits)


def _struck(rng: Rng, pitches: tuple[float, ...], gap: float, ring: float, modes: tuple[float, ...]) -> Wave:
    key = about(rng, 1, 0.04)
    return layer(*((n * gap, knock(rng, key * pitch, ring, modes), 1.0) for n, pitch in enumerate(pitches)))


def _air(rng: Rng, seconds: float, tune: tuple[float, ...], width: float = 900) -> Wave:
    return breath(rng, about(rng, 1) * curve(seconds, *tune), width) * swell(seconds, 0.03, seconds * 0.7)


def _raspberry(rng: Rng, seconds: float, tune: tuple[float, ...]) -> Wave:
    return reed(rng, about(rng, 1) * curve(seconds, *tune)) * wobble(seconds, 31, 0.8)


def _kettle(rng: Rng) -> Wave:
    pitch = curve(1.1, 1100, 1650, 1800, 1820, 1700) * wobble(1.1, 11, 0.012)
    return (sine(pitch) + 0.5 * breath(rng, pitch, 500)) * swell(1.1, 0.25, 0.2)


def _horn(rng: Rng) -> Wave:
    return layer(*((0, reed(rng, curve(1.0, pitch * 0.96, pitch, pitch, pitch)), 1.0) for pitch in (147, 185)))


def _spout(rng: Rng) -> Wave:
    song = sine(curve(0.7, 260, 520, 440)) * swell(0.7, 0.1, 0.3)
    return layer((0, _air(rng, 0.8, (700, 2600, 3200), 1600), 1), (0, song, 0.4), (0.5, splash(rng, 0.5), 0.6))


def _crumble(rng: Rng) -> Wave:
    return layer(
        (0, hiss(rng, 0.8, 500, 3500) * decay(0.8, 0.05) * wobble(0.8, 17, 0.5), 1), (0.1, thump(90, 0.3), 0.7)
    )


def _fizz(rng: Rng) -> Wave:
    pops = ((rng.uniform(0, 0.8), plop(rng, rng.uniform(900, 2200)), 0.3) for _ in range(14))
    return layer((0, hiss(rng, 1.0, 3500, 8000) * swell(1.0, 0.05, 0.7), 0.6), *pops)


def _hits(*pitches: float, gap: float = 0.0, ring: float, modes: tuple[float, ...], loudness: float = -27) -> Effect:
    return Effect(partial(_struck, pitches=pitches, gap=gap, ring=ring, modes=modes), loudness, takes=2)


EFFECTS = {
    **{f"duet_{n}": Effect(partial(_duet, bar=bar), -22, takes=1) for n, bar in enumerate(_BARS, 1)},
    "dustin_splutter": Effect(partial(_splutter, pitch=600), -24, takes=2),
    "darlene_splutter": Effect(partial(_splutter, pitch=900), -24, takes=2),
    "whale_spout": Effect(_spout, -23, takes=1),
    "kettle": Effect(_kettle, -29, takes=1),
    "liner_horn": Effect(_horn, -24, takes=1),
    "crumble": Effect(_crumble, -25, takes=1),
    "fizz": Effect(_fizz, -28, takes=1),
    "snuff": Effect(partial(_air, seconds=0.4, tune=(4200, 1500)), -29, takes=1),
    "kindle": Effect(partial(_air, seconds=0.35, tune=(300, 900, 2400)), -30, takes=1),
    "spritz": Effect(partial(_air, seconds=0.25, tune=(5200, 6200), width=2500), -30, takes=2),
    "twirl": Effect(lambda rng: _air(rng, 0.6, (600, 1800, 700)) * wobble(0.6, 14, 0.8), -28, takes=1),
    "rustle": Effect(lambda rng: _air(rng, 0.45, (3200, 2400), 2200) * wobble(0.45, 19, 0.7), -32, takes=2),
    "squirt": Effect(partial(_raspberry, seconds=0.4, tune=(190, 260, 420)), -26, takes=2),
    "deflate": Effect(partial(_raspberry, seconds=0.9, tune=(620, 480, 300, 140)), -26, takes=1),
    "burp": Effect(partial(_raspberry, seconds=0.35, tune=(120, 150, 90)), -25, takes=2),
    "clatter": _hits(820, 700, 560, 610, 440, 470, gap=0.075, ring=0.12, modes=_WOOD, loudness=-25),
    "restack": _hits(440, 554, 659, 880, gap=0.06, ring=0.12, modes=_WOOD),
    "wood_knock": _hits(380, ring=0.14, modes=_WOOD),
    "glass_ting": _hits(1900, ring=0.7, modes=_GLASS, loudness=-30),
    "brush_drum": _hits(900, 1200, 900, 1200, 1500, gap=0.1, ring=0.2, modes=_GLASS),
    "buoy_bell": _hits(880, 740, 880, gap=0.22, ring=0.9, modes=_BELL, loudness=-28),
    "beam": _hits(523, 784, 1047, 1568, gap=0.09, ring=0.7, modes=(1, 2)),
    "doorbell": _hits(784, 622, gap=0.35, ring=1.0, modes=_BELL),
    "music_box": _hits(1319, 1047, 1175, 784, 1175, 1319, 1047, gap=0.24, ring=0.8, modes=(1, 3), loudness=-29),
}
