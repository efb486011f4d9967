"""Winds a recording forward, for the eye or for the ear."""

from collections.abc import Iterator

from game.recording.reader import Beat, Recording


class Reel:
    def __init__(self, recording: Recording, start: int) -> None:
        self._beats = recording.beats(start)
        self._next = start

    def up_to(self, position: int) -> Iterator[Beat]:
        """The beats not yet had, as far as this one."""
        while self._next <= position:
            self._next += 1
            yield next(self._beats)
