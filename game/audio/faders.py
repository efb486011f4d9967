"""Channels that something can be played on, and gains that glide on them."""

import math
from typing import Protocol

from game.audio.cues import SoundCue

CHANNELS = 40


class Speakers(Protocol):
    """Numbered channels, on a sound card or in memory."""

    def play(self, channel: int, clip: str, looped: bool, gains: tuple[float, float]) -> bool:
        """False if the clip is not decoded yet."""

    def turn(self, channel: int, gains: tuple[float, float]) -> None: ...

    def hold(self, channel: int, held: bool) -> None:
        """Pause the channel where it is, or let it go on."""

    def stop(self, channel: int) -> None: ...

    def is_busy(self, channel: int) -> bool: ...


def left_and_right(gain: float, pan: float) -> tuple[float, float]:
    """The nearer speaker plays at the full gain, since a mixer channel cannot play above it."""
    return gain * min(1.0, 1 - pan), gain * min(1.0, 1 + pan)


def glide(value: float, target: float, step: float) -> float:
    return min(target, value + step) if value < target else max(target, value - step)


class Fader:
    """One long clip on a channel of its own. It starts as soon as it is decoded."""

    def __init__(self, speakers: Speakers, channel: int, cue: SoundCue, looped: bool, level: float = 0.0) -> None:
        self.channel = channel
        self.cue = cue
        self.level = level
        self._speakers = speakers
        self._looped = looped
        self._gains: tuple[float, float] | None = None

    def fade(self, target: float, step: float, volume: float, equal_power: bool = False) -> None:
        """Move the level by at most `step`. With `equal_power`, two faders that cross keep their joint loudness."""
        self.level = glide(self.level, target, step)
        gain = math.sin(self.level * math.pi / 2) if equal_power else self.level
        gains = left_and_right(gain * volume, self.cue.pan)
        if self._gains is None:
            if not self._speakers.play(self.channel, self.cue.clip, self._looped, gains):
                return
        elif gains != self._gains:
            self._speakers.turn(self.channel, gains)
        self._gains = gains
