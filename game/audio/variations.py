"""Choosing among the variations of an effect."""

import random

from game.audio.clips import take_counts, take_of
from game.audio.cues import Noise, SoundCue


class Variations:
    """Never picks the same take of an effect twice running."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._last: dict[str, int] = {}

    def pick(self, noise: Noise) -> SoundCue:
        count = take_counts()[noise.effect]
        take = (self._last.get(noise.effect, -1) + self._rng.randint(1, max(1, count - 1))) % count
        self._last[noise.effect] = take
        return SoundCue(take_of(noise.effect, take), noise.gain, noise.pan)
