"""Mixes a film's sound, a tick at a time."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.audio.cue_builder import CueBuilder
from game.audio.mixdown import Mixdown
from game.audio.mixer import Volumes
from game.content.level import Level
from game.core.command import TICK, ticks
from game.core.maths import clamp
from game.recording.film import Clip, Film, Music
from game.recording.playback import BeatCursor
from game.tools.video.music import Tune

RUN_UP = ticks(20)  # longer than any line, so that a clip which begins in the middle of one hears its middle
KNEE, CEILING = 0.6, 0.84  # peaks are rounded off between these, which leaves the encoder room to overshoot
SPLICE = 0.004  # s of fade either side of a cut, against a click


def soundtrack(film: Film, first: int) -> Iterator[NDArray[np.float32]]:
    """Yields the sound from the film's tick `first` to its end. Each tick has its exact share of samples."""
    music = film.music if isinstance(film.music, Music) else None
    tune = music and Tune(music.file, music.start + first * TICK)
    for clip, cut in zip(film.clips, film.cuts, strict=False):
        steps = range(max(0, first - cut), clip.length)
        for step, sound in zip(steps, _sound_of(clip, steps, cut, film.music == "as in play"), strict=True):
            if music and tune:
                gains = (_music_gain(music, (cut + step + end) * TICK, film.length * TICK) for end in (0, 1))
                sound += tune.roll(len(sound)) * _ramp(len(sound), *gains)
            yield _limited(sound)


def _sound_of(clip: Clip, steps: range, cut: int, with_music: bool) -> Iterator[NDArray[np.float32]]:
    if not steps:
        return
    recording, style = clip.recording, clip.style
    start = math.floor(clip.position_at(steps.start * TICK))
    take = recording.take_at(start)
    mixdown = Mixdown(_cue_builder(recording.level(take)), Volumes(float(with_music), style.effects, style.voices))
    cursor = BeatCursor(recording, max(take.start, start - RUN_UP))
    for beat in cursor.up_to(start - 1):
        mixdown.hear(beat.frame)
        mixdown.skip(beat.position)
    for step in steps:
        # In slow motion, sounds start as late as their causes show, and keep their pitch.
        for beat in cursor.up_to(math.floor(clip.position_at(step * TICK))):
            if beat.take is not take:
                take = beat.take
                mixdown.cue_builder = _cue_builder(recording.level(take))
            mixdown.hear(beat.frame)
        sound = mixdown.roll(cut + step)
        sound *= _ramp(len(sound), clip.faded(step * TICK), clip.faded((step + 1) * TICK))
        if step in (0, clip.length - 1):
            splice = np.minimum(_ramp(len(sound), 0, TICK / SPLICE), 1)
            sound *= splice[::-1] if step else splice
        yield sound


def _cue_builder(level: Level) -> CueBuilder:
    return CueBuilder(level.tables, theme=level.music)


def _music_gain(music: Music, time: float, end: float) -> float:
    fades = (time, music.fade_in), (end - time, music.fade_out)
    return music.volume * min(clamp(within / fade) if fade else 1.0 for within, fade in fades)


def _ramp(length: int, start: float, end: float) -> NDArray[np.float32]:
    return np.linspace(start, end, length, endpoint=False, dtype=np.float32)[:, None]


def _limited(sound: NDArray[np.float32]) -> NDArray[np.float32]:
    over = np.maximum(np.abs(sound) - KNEE, 0)
    room = CEILING - KNEE
    return (sound + np.sign(sound) * (room * np.tanh(over / room) - over)).astype(np.float32)
