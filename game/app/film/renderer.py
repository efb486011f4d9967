"""Draws the pictures of a film. They depend only on the time in the film, so a slow machine drops none."""

import math

import pygame

from game.app.film.captions import draw_lettering
from game.app.film.pads import draw_pads
from game.core.command import ticks
from game.core.maths import smoothstep
from game.recording.film import Clip, Film
from game.recording.playback import OnFrame, Playhead
from game.view.camera.split_screen import Lens

LONGEST_STEP = ticks(10)  # beyond which a seek is quicker than playing on. A film at any speed and rate takes less


class _Projector:
    """Draws one clip. Going forward is cheap, and any other move is a seek."""

    def __init__(self, clip: Clip, on_frame: OnFrame | None) -> None:
        self.clip, self.on_frame = clip, on_frame
        self._playhead: Playhead | None = None
        self._time = 0.0  # seconds into the clip, at the last picture

    def draw(self, surface: pygame.Surface, time: float, lens: Lens | None = None) -> None:
        clip = self.clip
        position = clip.position_at(time)
        ahead = math.ceil(position)
        if not self._playhead or not 0 <= ahead - self._playhead.position <= LONGEST_STEP:
            self._playhead = None  # so that its terrain has gone before more is painted
            self._playhead, self._time = Playhead(clip.recording, ahead, surface.size, clip.style), time
        self._playhead.advance_to(ahead, self.on_frame)
        self._playhead.draw(surface, 1 - (ahead - position), max(0.0, time - self._time), time, lens)
        self._time = time
        if clip.style.pads:
            draw_pads(surface, self._playhead.commands, clip.style.hud)
        draw_lettering(surface, clip, time)
        if (faded := clip.faded(time)) < 1:
            veil = pygame.Surface(surface.size, 0, surface)
            veil.fill(clip.style.fade_colour)
            veil.set_alpha(round(255 * (1 - faded)))
            surface.blit(veil)


class FilmRenderer:
    def __init__(self, film: Film, surface: pygame.Surface, on_frame: OnFrame | None = None) -> None:
        """`on_frame` hears the Frames that go by in the clip on top. `film` may be replaced between pictures."""
        self.film, self._surface, self._on_frame = film, surface, on_frame
        self._projectors: dict[Clip, _Projector] = {}

    def show(self, tick: float) -> pygame.Surface:
        """Draws the film at this tick."""
        return self.show_clip(*self.film.clip_at(tick))

    def show_clip(self, number: int, time: float, lens: Lens | None = None) -> pygame.Surface:
        """Draws a clip at a time that may be outside it. A `lens` takes the place of the clip's own camera."""
        clip, surface = self.film.clips[number], self._surface
        before = self.film.clips[number - 1] if number and 0 <= time < clip.style.cross_fade and not lens else None
        # Only in a cross-fade is the terrain of two clips in memory.
        self._projectors = {it: self._projectors.get(it) or _Projector(it, None) for it in (clip, before) if it}
        self._projectors[clip].on_frame = self._on_frame
        self._projectors[clip].draw(surface, time, lens)
        if before:
            self._projectors[before].on_frame = None
            self._projectors[before].draw(leaving := pygame.Surface(surface.size, 0, surface), before.seconds + time)
            leaving.set_alpha(round(255 * (1 - smoothstep(time / clip.style.cross_fade))))
            surface.blit(leaving)
        return surface
