"""Synthesises a buzzing reed or vocal fold, heard through a mouth."""

import numpy as np

from assets.source.sound.waves import Rng, Wave, band, breath, curve, level, swell, wander
from game.audio.clips import RATE

# The first three formants of a grown man, in Hz.
VOWELS = {
    "a": (760, 1250, 2600),
    "e": (560, 1800, 2550),
    "i": (310, 2200, 2950),
    "o": (500, 860, 2500),
    "u": (320, 760, 2350),
}
_FORMANT_GAINS = (1.0, 0.7, 0.35)
_HIGHEST = 9000


def _formants(seconds: float, vowels: str, size: float) -> list[Wave]:
    return [curve(seconds, *(VOWELS[vowel][n] / size for vowel in vowels)) for n in range(3)]


def whisper(rng: Rng, seconds: float, vowels: str, size: float) -> Wave:
    """Make breath alone glide through the vowels. A `size` above 1 is a bigger head."""
    formants = zip(_formants(seconds, vowels, size), _FORMANT_GAINS, strict=True)
    return level(np.sum([gain * breath(rng, centre, 330 / size) for centre, gain in formants], axis=0))


def sing(rng: Rng, pitch: Wave, vowels: str, size: float, rough: float = 0.0, air: float = 0.05) -> Wave:
    """Roughness is every other pulse coming out weaker, as in a growl or a quack."""
    seconds = len(pitch) / RATE
    pitch = pitch * wander(rng, seconds, 110, 0.006 + 0.05 * rough)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    formants = _formants(seconds, vowels, size)
    voice = np.zeros(len(pitch))
    for harmonic in range(1, int(_HIGHEST / pitch.max()) + 1):
        resonance = sum(
            gain / (1 + ((harmonic * pitch - centre) / (70 + 0.08 * centre)) ** 2)
            for centre, gain in zip(formants, _FORMANT_GAINS, strict=True)
        )
        voice += (resonance + 0.3 / harmonic**2) * np.sin(harmonic * phase + 0.15 * harmonic**2)
    voice *= (1 + rough * np.sin(phase / 2)) * wander(rng, seconds, 70, 0.6 * rough)
    return (level(voice) + air * whisper(rng, seconds, vowels, size)) * swell(seconds)


def reed(rng: Rng, pitch: Wave) -> Wave:
    """Make the whistle of a rubber toy, which slaps shut on each cycle, and air leaks past it."""
    seconds = len(pitch) / RATE
    phase = 2 * np.pi * np.cumsum(pitch * wander(rng, seconds, 130, 0.012)) / RATE
    tone = np.sum([np.sin(n * phase + n) / n**1.1 for n in range(1, int(_HIGHEST / pitch.max()) + 1)], axis=0)
    leak = breath(rng, pitch * 2, 2200) * (1 + np.sin(phase))
    return level(band(tone + 0.13 * leak, 600, 4200)) * swell(seconds, 0.012, 0.03) * wander(rng, seconds, 45, 0.2)
