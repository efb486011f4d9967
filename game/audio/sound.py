"""All that the app asks of sound."""

import random

import pygame

from game.audio.cue_builder import CueBuilder
from game.audio.cues import MenuCue, Noise
from game.audio.mixer import Mixer, Volumes
from game.audio.output import SoundCard, listen_for_devices, may_have_a_device
from game.audio.variations import Variations
from game.content.level import Level
from game.core.frame import Frame

__all__ = ["MenuCue", "Sound"]

JINGLE_SECONDS = 6.5


class Sound:
    """Silent and harmless with no sound card."""

    def __init__(self, *, silent: bool = False) -> None:
        self._card: SoundCard | None = None
        self._desk: Mixer | None = None
        self._volumes = Volumes()
        self._is_paused = False
        self._takes = Variations(random.Random(0))
        self._level: Level | None = None
        self._director: CueBuilder | None = None
        if not silent:
            self._open()

    def reopen(self) -> bool:
        """The device in use has gone. Returns whether another has taken over; if not, it waits for one."""
        self.close()
        self._open()
        if not self._level:
            self.play_title()
        return self._desk is not None

    def look_for_device(self) -> None:
        """If there has been no device to play on, try again."""
        if not self._desk and may_have_a_device():
            self.reopen()

    def _open(self) -> None:
        try:
            self._card = SoundCard()
        except pygame.error:
            listen_for_devices()
        else:
            self._desk = Mixer(self._card)
            self._desk.volumes = self._volumes
            self._desk.set_paused(self._is_paused)

    def feed(self, frame: Frame, level: Level) -> None:
        """Once a tick."""
        if level is not self._level:
            self._level, self._director = level, None
        if self._desk:
            self._director = self._director or CueBuilder(level.tables, theme=level.music)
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
        was_paused, self._is_paused = self._is_paused, paused
        if was_paused and not paused:  # not every driver announces a new device
            self.look_for_device()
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
        else:
            pygame.mixer.quit()  # it was listening for devices
        self._card = self._desk = None
