"""Streams a film's own music, in a loop, from a file of any common format."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.audio.clips import RATE
from game.content.files import ContentError
from game.core.optional_features import VIDEO, MissingLibraryError


class Tune:
    def __init__(self, path: Path, start: float) -> None:
        self._pieces = _looped(path)
        self._ready = np.zeros((0, 2), np.float32)
        for _ in range(int(start)):
            self.roll(RATE)
        self.roll(round(start % 1 * RATE))

    def roll(self, length: int) -> NDArray[np.float32]:
        while len(self._ready) < length:
            self._ready = np.concatenate([self._ready, next(self._pieces)])
        piece, self._ready = self._ready[:length], self._ready[length:]
        return piece


def check_tune(path: Path) -> None:
    with suppress(MissingLibraryError):  # only a video plays it, and that is refused at its start
        Tune(path, 0).roll(1)


def _looped(path: Path) -> Iterator[NDArray[np.float32]]:
    VIDEO.require()
    import av

    while True:
        resampler, length = av.AudioResampler("flt", "stereo", RATE), 0
        try:
            # Given a name, FFmpeg would also take it for a URL, and a playlist could lead it to one.
            with path.open("rb") as file, av.open(file, "r", options={"protocol_whitelist": "none"}) as container:
                frames = container.decode(container.streams.audio[0]) if container.streams.audio else ()
                for frame in chain(frames, [None]):  # None drains the resampler, or each round would fall short
                    for part in resampler.resample(frame):
                        length += part.samples
                        yield np.asarray(part.to_ndarray(), np.float32).reshape(-1, 2)
        except (OSError, av.FFmpegError) as error:
            raise ContentError(path, "", f"cannot be read as sound: {error.strerror}.") from None
        if not length:
            raise ContentError(path, "", "cannot be read as sound: there is none in it.")
