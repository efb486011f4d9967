"""The sound of a run of Frames as samples, with no sound card."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.audio.clips import RATE, decode
from game.audio.cue_builder import CueBuilder
from game.audio.mixer import Mixer, Volumes
from game.content.tables import Tables
from game.core.command import TICK, TICKS_PER_SECOND
from game.core.frame import Frame

CLIPS_KEPT = 64


@dataclass
class _Playing:
    samples: NDArray[np.int16]
    looped: bool
    gains: tuple[float, float]
    position: int = 0
    held: bool = False


class OfflineSpeakers:
    """Speakers that play into memory."""

    def __init__(self) -> None:
        self._playing: dict[int, _Playing] = {}
        self._decode = functools.lru_cache(CLIPS_KEPT)(decode)

    def play(self, channel: int, clip: str, looped: bool, gains: tuple[float, float]) -> bool:
        self._playing[channel] = _Playing(self._decode(clip), looped, gains)
        return True

    def turn(self, channel: int, gains: tuple[float, float]) -> None:
        if playing := self._playing.get(channel):
            playing.gains = gains

    def hold(self, channel: int, held: bool) -> None:
        if playing := self._playing.get(channel):
            playing.held = held

    def stop(self, channel: int) -> None:
        self._playing.pop(channel, None)

    def is_busy(self, channel: int) -> bool:
        return channel in self._playing

    def roll(self, length: int) -> NDArray[np.float32]:
        """The next rows of left and right. Nothing is cut off, so a value beyond 1 is one that would clip."""
        mix = np.zeros((length, 2), np.float32)
        for playing in self._playing.values():
            if not playing.held and any(playing.gains):
                start, end = playing.position, playing.position + length
                if playing.looped:
                    piece = playing.samples.take(np.arange(start, end), axis=0, mode="wrap")
                else:
                    piece = playing.samples[start:end]
                mix[: len(piece)] += piece * (np.array(playing.gains, np.float32) / 2**15)
        self.skip(length)
        return mix

    def skip(self, length: int) -> None:
        for channel, playing in list(self._playing.items()):
            if not playing.held:
                playing.position += length
                if playing.looped:
                    playing.position %= len(playing.samples)
                elif playing.position >= len(playing.samples):
                    self.stop(channel)


class Mixdown:
    """Hear any number of Frames, then roll or skip one tick of sound."""

    def __init__(self, cue_builder: CueBuilder, volumes: Volumes) -> None:
        self.cue_builder = cue_builder
        self._tape = OfflineSpeakers()
        self._mixer = Mixer(self._tape)
        self._mixer.volumes = volumes

    def hear(self, frame: Frame) -> None:
        self._mixer.take(self.cue_builder.hear(frame))

    def roll(self, tick: int) -> NDArray[np.float32]:
        self._mixer.advance(TICK)
        return self._tape.roll(_samples_in(tick))

    def skip(self, tick: int) -> None:
        self._mixer.advance(TICK)
        self._tape.skip(_samples_in(tick))


def _samples_in(tick: int) -> int:
    """A tick is no whole number of samples. Sharing them out so keeps any length of sound in step."""
    return (tick + 1) * RATE // TICKS_PER_SECOND - tick * RATE // TICKS_PER_SECOND


def mix_down(frames: Iterable[Frame], tables: Tables, theme: str = "exploring") -> NDArray[np.float32]:
    """One tick of sound for each Frame, at `clips.RATE`."""
    mixdown, ticks = Mixdown(CueBuilder(tables, theme=theme), Volumes()), [np.zeros((0, 2), np.float32)]
    for tick, frame in enumerate(frames):
        mixdown.hear(frame)
        ticks.append(mixdown.roll(tick))
    return np.concatenate(ticks)
