"""Draws the strip under the studio's picture: the clips, the chosen one within its recording, and the buttons."""

from collections.abc import Mapping

import pygame

from game.app.canvas import Canvas
from game.app.screens.screen import Act
from game.app.widgets.menu_icons import clock_time
from game.app.widgets.note_picker import NOTE_COLOURS
from game.core.command import Vec
from game.core.maths import clamp
from game.recording.film import Clip, Film
from game.ui.kit.palette import BLUE, CORAL, CREAM, INK, MINT, MIST, SAND, SOFT_INK, SUN, WHITE

HEIGHT = 210
CLIPS_Y, TRACK_Y, WORDS_Y = 38, 112, 178
MARGIN, CLOCK = 40, 210


class Strip:
    def __init__(self) -> None:
        self.track = pygame.Rect(0, 0, 1, 1)  # as last drawn
        self._clips: list[pygame.Rect] = []

    def clip_at(self, pointer: Vec) -> int | None:
        return next((number for number, rect in enumerate(self._clips) if rect.collidepoint(pointer)), None)

    def position_at(self, x: float, clip: Clip) -> float:
        return clamp((x - self.track.x) / self.track.width) * (clip.recording.length - 1)

    def draw(self, canvas: Canvas, film: Film, number: int, position: float, moments: list[int]) -> None:
        """`moments` are the positions in the clip's recording at which something worth showing happens."""
        kit, surface = canvas.kit, canvas.surface
        top = surface.height - kit.px(HEIGHT)
        surface.fill(CREAM, (0, top, surface.width, kit.px(HEIGHT)))
        line = pygame.Rect(kit.px(MARGIN), top, surface.width - kit.px(2 * MARGIN + CLOCK), 0)
        self._draw_clips(canvas, line.move(0, kit.px(CLIPS_Y)).inflate(0, kit.px(44)), film, number)
        self.track = line.move(0, kit.px(TRACK_Y)).inflate(0, kit.px(30))
        self._draw_track(canvas, film.clips[number], position, moments)
        for y, length in ((CLIPS_Y, film.length), (TRACK_Y, round(position))):
            clock = f"{clock_time(length)}.{length % 60:02}"
            kit.text(clock, 30, INK if y == TRACK_Y else SOFT_INK).draw(
                surface, midleft=(line.right + kit.px(36), top + kit.px(y))
            )

    def draw_offers(self, canvas: Canvas, offers: Mapping[str, Act | None]) -> list[tuple[pygame.Rect, Act]]:
        """Return those that can be clicked."""
        kit, surface = canvas.kit, canvas.surface
        room, y = surface.width / len(offers), surface.height - kit.px(HEIGHT - WORDS_Y)
        words = [kit.text(text, 25, INK, room / kit.scale - 10, 50) for text in offers]
        rects = [piece.draw(surface, center=((place + 0.5) * room, y)) for place, piece in enumerate(words)]
        return [(rect, act) for rect, act in zip(rects, offers.values(), strict=True) if act]

    def _draw_clips(self, canvas: Canvas, row: pygame.Rect, film: Film, chosen: int) -> None:
        kit, self._clips = canvas.kit, []
        for number, clip in enumerate(film.clips):
            left, width = row.x + row.width * film.cuts[number] / film.length, row.width * clip.length / film.length
            self._clips.append(rect := pygame.Rect(left, row.y, max(1, width - kit.px(5)), row.height))
            pygame.draw.rect(canvas.surface, SUN if number == chosen else SAND, rect, border_radius=kit.px(10))
            label = kit.text(f"{number + 1}", 26)
            if label.width < rect.width:
                label.draw(canvas.surface, center=rect.center)

    def _draw_track(self, canvas: Canvas, clip: Clip, position: float, moments: list[int]) -> None:
        kit, surface, track = canvas.kit, canvas.surface, self.track

        def x_of(place: float) -> float:
            return track.x + track.width * place / max(1, clip.recording.length - 1)

        first, last = x_of(clip.start), x_of(clip.position_at(clip.seconds))
        pygame.draw.rect(surface, MIST, track, border_radius=kit.px(8))
        pygame.draw.rect(surface, SUN, (first, track.y, max(2, last - first), track.height), border_radius=kit.px(4))
        for moment in moments:
            pygame.draw.circle(surface, SOFT_INK, (x_of(moment), track.bottom + kit.px(10)), kit.thick(4))
        for at, note in clip.recording.notes:
            pygame.draw.circle(
                surface, NOTE_COLOURS[note.kind.capitalize()], (x_of(at), track.y - kit.px(12)), kit.thick(9)
            )
        for key in clip.style.keys:
            x, y, reach = x_of(clip.position_at(key.time)), track.centery, kit.thick(11)
            corners = (x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)
            pygame.draw.polygon(surface, CORAL if key.zoom or key.pan else MINT, corners)
            pygame.draw.polygon(surface, WHITE, corners, kit.thick(2))
        surface.fill(BLUE, (x_of(position) - kit.px(3), track.y - kit.px(16), kit.thick(6), track.height + kit.px(32)))
