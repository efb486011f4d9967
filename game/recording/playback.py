"""Plays a recording into a picture. The replay window, `shot`, `video` and reports all do so through a Playhead."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

import pygame

from game.content.level import Level
from game.core.command import Vec
from game.core.frame import Frame
from game.recording.film import Style
from game.recording.reader import Beat, Recording, Take
from game.ui.game_view import GameView
from game.view.camera.split_screen import Lens

FOCUS_PULL = 0.08  # share of the way to its focus that the camera goes in a tick
AS_PLAYED = Style()

OnFrame: TypeAlias = Callable[[Frame, Level], None]


class BeatCursor:
    """Reads a recording forward from a position, and gives each beat once."""

    def __init__(self, recording: Recording, start: int) -> None:
        self._beats = recording.beats(start)
        self._next = start

    def up_to(self, position: int) -> Iterator[Beat]:
        """Yields the beats that have not been read yet, up to and including this position."""
        while self._next <= position:
            self._next += 1
            yield next(self._beats)


class Playhead:
    """Holds a position in a recording, and a view that has been fed the Frames which lead up to it."""

    def __init__(self, recording: Recording, position: int, size: tuple[int, int], style: Style = AS_PLAYED) -> None:
        self.recording = recording
        self.last = recording.length - 1
        self.size = size
        self._style = style
        self.seek(position)

    def seek(self, position: int) -> None:
        """Jumps to a position. This is slow, because it makes a new view."""
        position = min(max(0, position), self.last)
        self._cursor = BeatCursor(self.recording, position)
        self._start_view(next(self._cursor.up_to(position)))

    def advance_to(self, position: int, on_frame: OnFrame | None = None) -> None:
        """Plays every tick up to a later position, or to the end of the recording."""
        for beat in self._cursor.up_to(min(position, self.last)):
            if beat.take is self._take:
                self.position, self.commands = beat.position, beat.commands
                self._feed(beat.frame)
            else:
                self._start_view(beat)
            if on_frame:
                on_frame(self.frame, self.level)

    def draw(
        self, surface: pygame.Surface, blend: float, dt: float, time: float = 0.0, lens: Lens | None = None
    ) -> None:
        """Draws as `GameView.draw` does. The style's zoom and pan are read at `time`, unless there is a `lens`."""
        at = None
        if self._focus:
            (x0, y0), (x1, y1) = self._focus
            at = x0 + (x1 - x0) * blend, y0 + (y1 - y0) * blend
        self.view.renderer.lens = (lens or Lens(self._style.zoom_at(time), self._style.pan_at(time)))._replace(at=at)
        self.view.draw(surface, blend, dt)

    def _start_view(self, beat: Beat) -> None:
        recording, style = self.recording, self._style
        self._take: Take = beat.take
        self.position = beat.position
        self.commands = beat.commands
        self.level = recording.level(beat.take)
        closest = max([key.zoom for key in style.keys if key.zoom] or [style.zoom])
        self.view = GameView(self.level, self.size, style.framing, style.hud, max(1.0, closest))
        self._subject = next((o for o in self.level.objects.values() if style.focus and o.name == style.focus), None)
        self._focus: tuple[Vec, Vec] | None = None  # on the last two ticks
        if beat.position == beat.take.start:
            frames = recording.run_up(beat.position)
        else:
            frames = [*recording.run_up(beat.position - 1), beat.frame]
        for frame in frames:
            self._feed(frame)

    def _feed(self, frame: Frame) -> None:
        self.frame = frame
        self.view.feed(frame)
        if subject := self._subject:
            thing = frame.things.get(subject.id)
            x, y = (thing.x, thing.y - thing.z) if thing else (subject.x, subject.y)
            was = self._focus[1] if self._focus else (x, y)
            self._focus = was, (was[0] + (x - was[0]) * FOCUS_PULL, was[1] + (y - was[1]) * FOCUS_PULL)
