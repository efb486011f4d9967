"""Bakes the tracks. Each player is rendered alone and measured, so the score's levels are what is heard."""

from functools import partial

import numpy as np

from assets.source.sound.encode import ClipWriter, gain_of, limit, loudness
from assets.source.sound.music.fluidsynth import perform
from assets.source.sound.music.score import Arrangement, arrange, tracks
from assets.source.sound.waves import Wave, band, room, samples, wrap

PLAYER_LOUDNESS = -24.0
HALL = (1.3, 0.3)  # seconds, wet
CEILING = -9.0
RANGE = (42, 13_000)  # Hz


def render(arrangement: Arrangement) -> Wave:
    mix = np.zeros((samples(arrangement.seconds), 2))
    for musician, strokes in arrangement.parts:
        part = band(perform(musician.instrument, strokes), *RANGE)
        part *= gain_of(PLAYER_LOUDNESS + musician.level - loudness(part))
        angle = (musician.pan + 1) * np.pi / 4
        mix += np.outer(wrap(part, arrangement.seconds), (np.cos(angle), np.sin(angle)))
    mix = wrap(room(mix, *HALL), arrangement.seconds)
    return limit(mix * gain_of(arrangement.loudness - loudness(mix)), CEILING)


def bake() -> None:
    writer = ClipWriter("music", compression=0.55)
    for track in tracks():
        arrangement = arrange(track)
        writer.keep(f"music/{track}", repr((arrangement, HALL, CEILING, RANGE)).encode(), partial(render, arrangement))
    writer.finish()
