"""Draws the pictures of a film. They depend only on the time in the film, so a slow machine drops none."""

import math

import pygame

from game.app.film.captions import draw_lettering
from game.app.film.pads import draw_pads
from game.recording.film import Clip, Film
from game.recording.playback import Playhead


class FilmRenderer:
    def __init__(self, film: Film, surface: pygame.Surface) -> None:
        self._film, self._surface = film, surface
        self._clip: Clip | None = None
        self._playhead: Playhead | None = None
        self._time = 0.0  # seconds into the clip, at the last picture

    def show(self, tick: float) -> pygame.Surface:
        """Draws the film at this tick. Going forward within a clip is cheap, and any other move is a seek."""
        clip, time = self._film.clip_at(tick)
        position = clip.position_at(time)
        ahead = math.ceil(position)
        if not self._playhead or clip is not self._clip or time < self._time:
            self._playhead = None  # Two clips' terrain must never be in memory at once.
            self._playhead = Playhead(clip.recording, ahead, self._surface.size, clip.style)
            self._clip, self._time = clip, time
        self._playhead.advance_to(ahead)
        self._playhead.draw(self._surface, 1 - (ahead - position), time - self._time, time)
        self._time = time
        if clip.style.pads:
            draw_pads(self._surface, self._playhead.commands, clip.style.hud)
        draw_lettering(self._surface, clip, time)
        if (faded := clip.faded(time)) < 1:
            veil = pygame.Surface(self._surface.size, 0, self._surface)
            veil.fill(clip.style.fade_colour)
            veil.set_alpha(round(255 * (1 - faded)))
            self._surface.blit(veil)
        return self._surface
