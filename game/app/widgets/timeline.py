"""Draws the strip under a replay: the time, the notes along the track, and what the buttons do."""

from collections.abc import Mapping

import pygame

from game.app.canvas import Canvas
from game.app.screens.screen import Act
from game.app.widgets.menu_icons import clock_time
from game.app.widgets.note_picker import NOTE_COLOURS
from game.core.command import Vec
from game.core.i18n import phrase, tr
from game.core.maths import clamp
from game.gfx.cache import cached
from game.recording.reader import Recording
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.glyphs import arrow
from game.ui.kit.palette import BLUE, CREAM, INK, MIST, SAND, SOFT_INK, SUN, WHITE, Colour
from game.ui.kit.sketch import Sketch

HEIGHT = 132
TRACK_Y, WORDS_Y = 50, 100
TRACK_LEFT, TRACK_RIGHT = 150, 350  # from the window's edges
BOTS = {"bots": phrase("Bots"), "sloppy bots": phrase("Sloppy bots")}


def above_timeline(window: tuple[int, int]) -> tuple[int, int]:
    """Returns the size of the window above the strip, so that the strip hides no subtitle."""
    return window[0], window[1] - Kit.for_window(window).px(HEIGHT)


class Timeline:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._last = max(1, recording.length - 1)
        self._remarks = [tr(BOTS[recording.players])] if recording.players in BOTS else []
        self._remarks += [tr("Cut short")] * recording.is_cut_short
        # As last drawn.
        self.track_area = self.button = self.speed_tab = self._track = pygame.Rect(0, 0, 1, 1)
        self.pins: list[tuple[pygame.Rect, int]] = []

    def position_at(self, x: float) -> int:
        return round(clamp((x - self._track.x) / self._track.width) * self._last)

    def note_at(self, pointer: Vec) -> int | None:
        return next((position for rect, position in reversed(self.pins) if rect.collidepoint(pointer)), None)

    def draw(
        self, canvas: Canvas, position: int, title: str, is_paused: bool, speed: float, offers: Mapping[str, Act | None]
    ) -> list[tuple[pygame.Rect, Act]]:
        """Returns the offers that can be clicked."""
        kit, surface = canvas.kit, canvas.surface
        width, top = above_timeline(surface.size)
        surface.fill(CREAM, (0, top, width, surface.height))
        surface.fill(SAND, (0, top, width, kit.thick(4)))
        y = top + kit.px(TRACK_Y)
        self.button = _button(kit, is_paused).draw(surface, center=(kit.px(72), top + kit.px(HEIGHT / 2)))
        self._draw_track(
            canvas, pygame.Rect(kit.px(TRACK_LEFT), y, width - kit.px(TRACK_LEFT + TRACK_RIGHT), 0), position
        )
        times = kit.text(f"{clock_time(position)} / {clock_time(self._last)}", 30, INK, 200, 44)
        times.draw(surface, midleft=(self._track.right + kit.px(32), y))
        tab = centred(kit.flat(96, 46, SAND if speed == 1 else SUN), kit.text(f"\N{MULTIPLICATION SIGN}{speed:g}", 28))
        self.speed_tab = tab.draw(surface, midright=(width - kit.px(24), y))

        y, x, hotspots = top + kit.px(WORDS_Y), width - kit.px(28), []
        for text, act in reversed(list(offers.items())):
            rect = kit.text(text, 25).draw(surface, midright=(x, y))
            hotspots += [(rect, act)] if act else []
            x = rect.left - kit.px(36)
        room = max(100, x / kit.scale - TRACK_LEFT)
        caption = kit.text("  ·  ".join([title, *self._remarks]), 26, SOFT_INK, room, 36)
        caption.draw(surface, midleft=(self._track.x, y))
        return hotspots

    def _draw_track(self, canvas: Canvas, line: pygame.Rect, position: int) -> None:
        kit, surface = canvas.kit, canvas.surface
        self._track = track = line.inflate(0, kit.thick(14))
        self.track_area = track.inflate(kit.px(40), kit.px(44))

        def x_of(place: int) -> float:
            return track.x + track.width * place / self._last

        pygame.draw.rect(surface, MIST, track, border_radius=track.height)
        pygame.draw.rect(surface, BLUE, track.move_to(width=x_of(position) - track.x), border_radius=track.height)
        for take in self._recording.takes[1:]:
            surface.fill(CREAM, (x_of(take.start) - kit.px(2), track.y, kit.thick(5), track.height))
        kit.pill(34, 34, WHITE, BLUE).draw(surface, center=(x_of(position), track.centery - kit.px(2)))
        self.pins = [
            (_pin(kit, NOTE_COLOURS[note.kind.capitalize()]).draw(surface, midbottom=(x_of(at), track.y)), at)
            for at, note in self._recording.notes
        ]


@cached
def _button(kit: Kit, is_paused: bool) -> Piece:
    bar = kit.flat(11, 36, INK, 4)
    return centred(
        kit.pill(84, 84, SUN, WHITE), arrow(kit.thick(42), 1, INK) if is_paused else kit.row(bar, bar, gap=9)
    )


@cached
def _pin(kit: Kit, colour: Colour) -> Piece:
    sketch = Sketch(kit.thick(36), colour)
    sketch.blob(colour, [(-0.42, 0.1), (0.42, 0.1), (0, 0.9)], 0.08)
    sketch.disc(colour, (0, -0.3), 0.66)
    sketch.disc(WHITE, (0, -0.3), 0.26)
    return sketch.finish()
