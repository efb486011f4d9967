"""All that the app asks of sound."""

import random
from contextlib import suppress

import pygame

from game.audio.card import SoundCard
from game.audio.cues import MenuCue, Noise
from game.audio.desk import Desk, Volumes
from game.audio.director import Director
from game.audio.takes import Takes
from game.content.level import Level
from game.frame import Frame

__all__ = ["MenuCue", "Sound"]

JINGLE_SECONDS = 6.5


class Sound:
    """Silent and harmless with no sound card."""

    def __init__(self, *, silent: bool = False) -> None:
        self._card: SoundCard | None = None
        self._desk: Desk | None = None
        self._volumes = Volumes()
        self._is_lost = False
        self._takes = Takes(random.Random(0))
        self._level: Level | None = None
        self._director: Director | None = None
        if not silent:
            self._open()

    def reopen(self) -> bool:
        """The device in use has gone. Returns whether another has taken over; if not, each pause looks again."""
        self.close()
        self._open()
        self._is_lost = self._desk is None
        if not self._level:
            self.play_title()
        return not self._is_lost

    def _open(self) -> None:
        with suppress(pygame.error):
            self._card = SoundCard()
            self._desk = Desk(self._card)
            self._desk.volumes = self._volumes

    def feed(self, frame: Frame, level: Level) -> None:
        """Once a tick."""
        if self._desk:
            if self._director is None or level is not self._level:
                self._level, self._director = level, Director(level.tables, theme=level.music)
            self._desk.take(self._director.hear(frame))

    def update(self, dt: float) -> None:
        """Once a drawn frame, in menus too."""
        if self._desk:
            self._desk.advance(dt)

    def menu(self, cue: MenuCue) -> None:
        if not self._desk:
            return
        volume = self._desk.volumes.effects
        if cue == "results":
            volume = self._desk.volumes.music
            self.leave_level()
            self._desk.play_music("title", after=JINGLE_SECONDS)
        self._desk.shoot(self._takes.pick(Noise(f"menu_{cue}")), volume)

    def play_title(self) -> None:
        if self._desk:
            self._desk.play_music("title")

    def set_paused(self, paused: bool) -> None:
        if self._is_lost and not paused:
            self.reopen()
        if self._desk:
            self._desk.set_paused(paused)

    def leave_level(self) -> None:
        self._level = self._director = None
        if self._desk:
            self._desk.leave_level()

    def set_volumes(self, music: float, effects: float, voices: float) -> None:
        """Each from 0 to 1."""
        self._volumes = Volumes(music, effects, voices)
        if self._desk:
            self._desk.volumes = self._volumes

    def close(self) -> None:
        if self._card:
            self._card.close()
        self._card = self._desk = None
