"""Synthesises the ducks' squeaks, the ducklings' peeps, and everybody's babble."""

from functools import partial

from assets.source.sound.voice_synth import VOWELS, reed, sing
from assets.source.sound.waves import Effect, Rng, Wave, about, curve, hiss, layer, sine, swell, wobble

# Dustin's is a low, plain honk; Darlene's is a fifth higher, with a trill. Each is (pitch, depth of trill).
_REEDS = {"dustin": (780.0, 0.0), "darlene": (1170.0, 0.035)}

# Squeezes of the toy, each (start, seconds, gain, the pitches it slides through), then loudness and takes.
_Squeeze = tuple[float, float, float, tuple[float, ...]]
_CALLS: dict[str, tuple[list[_Squeeze], float, int]] = {
    "squeak": ([(0, 0.11, 1, (0.85, 1.15, 1.1, 0.9)), (0.13, 0.08, 0.35, (1.2, 1.35, 1.25))], -26, 5),
    "hop": ([(0, 0.09, 1, (0.8, 1.05, 1.25))], -31, 5),
    "whee": ([(0, 0.34, 1, (0.75, 1.15, 1.4, 1.55, 1.6))], -26, 3),
    "oof": ([(0, 0.2, 1, (0.9, 0.72, 0.66, 0.7))], -27, 2),
    "ouch": ([(0, 0.1, 1, (1.2, 1.7, 1.6)), (0.13, 0.5, 0.7, (1.5, 1.15, 0.9, 0.7, 0.55))], -22, 3),
    "cheer": ([(0, 0.09, 0.8, (0.9, 1.05)), (0.12, 0.09, 0.8, (1.1, 1.3)), (0.24, 0.22, 1, (1.3, 1.6, 1.5))], -25, 2),
    "sulk": ([(0, 0.2, 1, (0.95, 1, 0.88)), (0.26, 0.42, 0.8, (0.84, 0.8, 0.7, 0.58))], -27, 2),
}

# By model: pitch, size of head, roughness.
_BABBLERS = {
    "dustin": (215, 0.84, 0.1),
    "darlene": (320, 0.76, 0.0),
    "grandma": (225, 0.88, 0.15),
    "dylan": (105, 1.05, 0.5),
    "barnaby": (150, 0.95, 0.05),
    "duckling": (480, 0.64, 0.0),
    "neighbour": (255, 0.82, 0.25),
}


def _call(rng: Rng, pitch: float, trill: float, squeezes: list[_Squeeze]) -> Wave:
    pitch, pace = about(rng, pitch), about(rng, 1, 0.12)
    parts = []
    for start, seconds, gain, slide in squeezes:
        tune = pitch * curve(seconds * pace, *(about(rng, step, 0.03) for step in slide))
        parts.append((start * pace, reed(rng, tune * wobble(seconds * pace, 27, trill)), gain))
    return layer(*parts)


def _quack(rng: Rng, pitch: float, trill: float) -> Wave:
    """Make a real duck's nasal rasp, with the toy's reed sounding along."""
    seconds = about(rng, 0.22, 0.15)
    tune = about(rng, pitch) * curve(seconds, 0.85, 1.08, 1.05, 0.95, 0.78) * wobble(seconds, 27, trill)
    rasp = sing(rng, tune / 3, "oaeea", size=0.62 * (780 / pitch) ** 0.3, rough=0.35, air=0.1)
    return layer((0, rasp, 1), (0, reed(rng, tune), 0.4))


def _peeps(rng: Rng, slide: tuple[float, ...], seconds: float, steps: tuple[float, ...]) -> Wave:
    pitch = about(rng, 2500, 0.12)
    parts = []
    for n, step in enumerate(steps):
        tune = pitch * step * curve(seconds, *slide) * wobble(seconds, 55, 0.012)
        parts.append((n * about(rng, seconds * 1.5), (sine(tune) + 0.15 * sine(2 * tune)) * swell(seconds), 1.0))
    return layer(*parts)


def _syllable(rng: Rng, pitch: float, size: float, rough: float) -> Wave:
    vowel = str(rng.choice(list(VOWELS)))
    tune = about(rng, pitch, 0.2) * curve(0.12, 1, 1.05, about(rng, 1, 0.12))
    voice = sing(rng, tune, str(rng.choice(["u", "i"])) + vowel * 3, size, rough)
    return layer((0, hiss(rng, 0.02, 1500, 5000) * swell(0.02, 0.004, 0.015), rng.uniform(0, 0.2)), (0.008, voice, 1))


EFFECTS = {
    **{
        f"{duck}_{call}": Effect(partial(_call, pitch=pitch, trill=trill, squeezes=squeezes), loudness, takes)
        for duck, (pitch, trill) in _REEDS.items()
        for call, (squeezes, loudness, takes) in _CALLS.items()
    },
    **{
        f"{duck}_quack": Effect(partial(_quack, pitch=pitch, trill=trill), -21, takes=5)
        for duck, (pitch, trill) in _REEDS.items()
    },
    **{
        f"babble_{model}": Effect(partial(_syllable, pitch=pitch, size=size, rough=rough), -24, takes=8)
        for model, (pitch, size, rough) in _BABBLERS.items()
    },
    "peep": Effect(partial(_peeps, slide=(0.85, 1.1, 1), seconds=0.07, steps=(1,)), -36, takes=6),
    "peep_glad": Effect(partial(_peeps, slide=(0.85, 1.1, 1.1), seconds=0.06, steps=(0.9, 1, 1.2)), -28, takes=4),
    "peep_march": Effect(partial(_peeps, slide=(0.9, 1.05, 1), seconds=0.06, steps=(0.75, 0.75, 1, 1.26)), -26, 2),
    "peep_hup": Effect(partial(_peeps, slide=(0.7, 1, 1.3), seconds=0.09, steps=(1,)), -27, takes=4),
    "peep_cheer": Effect(partial(_peeps, slide=(0.9, 1.1, 1.1), seconds=0.07, steps=(0.8, 1, 1.2, 1.2, 1.6)), -26, 2),
    "peep_no": Effect(partial(_peeps, slide=(1, 1, 0.85), seconds=0.15, steps=(0.62, 0.5)), -25, takes=2),
    "peep_oof": Effect(partial(_peeps, slide=(1.2, 0.7, 0.9), seconds=0.12, steps=(0.7,)), -27, takes=4),
    "peep_lost": Effect(partial(_peeps, slide=(1, 1.15, 1, 0.8), seconds=0.16, steps=(1, 0.95)), -30, takes=4),
    "peep_scared": Effect(partial(_peeps, slide=(1.1, 1.3, 0.9), seconds=0.05, steps=(1.1, 1.15, 1.1, 1)), -29, 4),
}
