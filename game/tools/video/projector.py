"""A film's pictures. They depend on the time in the film alone, so a slow machine drops none."""

import math

import pygame

from game.content.level import Level
from game.core.command import AT_REST, Vec
from game.core.frame import Frame
from game.recording.reader import Take
from game.tools.video.captions import draw_lettering
from game.tools.video.film import Clip, Film
from game.tools.video.pads import draw_pads
from game.tools.video.reel import Reel
from game.ui.game_view import GameView
from game.view.camera.split_screen import Lens

FOCUS_PULL = 0.08  # share of the way to its focus that the camera goes in a tick


class Projector:
    def __init__(self, film: Film, surface: pygame.Surface) -> None:
        self._film, self._surface = film, surface
        self._showing: _Showing | None = None

    def show(self, tick: float) -> pygame.Surface:
        """Ask for ticks in rising order."""
        clip, time = self._film.clip_at(tick)
        if not self._showing or self._showing.clip is not clip:
            self._showing = None  # so that two clips' terrain is never in memory at once
            self._showing = _Showing(clip, self._surface, time)
        self._showing.draw(time)
        draw_lettering(self._surface, clip, time)
        if (faded := clip.faded(time)) < 1:
            veil = pygame.Surface(self._surface.size, 0, self._surface)
            veil.fill(clip.style.fade_colour)
            veil.set_alpha(round(255 * (1 - faded)))
            self._surface.blit(veil)
        return self._surface


class _Showing:
    def __init__(self, clip: Clip, surface: pygame.Surface, time: float) -> None:
        self.clip, self._surface, self._time = clip, surface, time
        start = math.ceil(clip.position_at(time))
        self._commands = AT_REST, AT_REST
        self._begin(clip.recording.take_at(start))
        if start > self._take.start:
            for frame in clip.recording.run_up(start - 1):
                self._feed(frame)
        self._reel = Reel(clip.recording, start)

    def draw(self, time: float) -> None:
        style, position = self.clip.style, self.clip.position_at(time)
        for beat in self._reel.up_to(math.ceil(position)):
            if beat.take is not self._take:
                self._begin(beat.take)
            self._feed(beat.frame)
            self._commands = beat.commands
        blend, at = 1 - (math.ceil(position) - position), None
        if self._focus:
            (x0, y0), (x1, y1) = self._focus
            at = x0 + (x1 - x0) * blend, y0 + (y1 - y0) * blend
        self._picture.renderer.lens = Lens(zoom=style.zoom_at(time), pan=style.pan_at(time), at=at)
        self._picture.draw(self._surface, blend, time - self._time)
        self._time = time
        if style.pads:
            draw_pads(self._surface, self._commands, style.hud)

    def _begin(self, take: Take) -> None:
        style = self.clip.style
        level: Level = self.clip.recording.level(take)
        closest = max([key.zoom for key in style.keys if key.zoom] or [style.zoom])
        self._take = take
        self._picture = GameView(level, self._surface.size, style.framing, style.hud, max(1.0, closest))
        self._subject = next((o for o in level.objects.values() if style.focus and o.name == style.focus), None)
        self._focus: tuple[Vec, Vec] | None = None  # on the last two ticks

    def _feed(self, frame: Frame) -> None:
        self._picture.feed(frame)
        if subject := self._subject:
            thing = frame.things.get(subject.id)
            x, y = (thing.x, thing.y - thing.z) if thing else (subject.x, subject.y)
            was = self._focus[1] if self._focus else (x, y)
            self._focus = was, (was[0] + (x - was[0]) * FOCUS_PULL, was[1] + (y - was[1]) * FOCUS_PULL)
