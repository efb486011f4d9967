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
        self._output: SoundCard | None = None
        self._mixer: Mixer | None = None
        self._volumes = Volumes()
        self._is_paused = False
        self._takes = Variations(random.Random(0))
        self._level: Level | None = None
        self._cue_builder: CueBuilder | None = None
        if not silent:
            self._open()

    def reopen(self) -> bool:
        """The device in use has gone. Returns whether another has taken over; if not, it waits for one."""
        self.close()
        self._open()
        if not self._level:
            self.play_title()
        return self._mixer is not None

    def look_for_device(self) -> None:
        """If there has been no device to play on, try again."""
        if not self._mixer and may_have_a_device():
            self.reopen()

    def _open(self) -> None:
        try:
            self._output = SoundCard()
        except pygame.error:
            listen_for_devices()
        else:
            self._mixer = Mixer(self._output)
            self._mixer.volumes = self._volumes
            self._mixer.set_paused(self._is_paused)

    def feed(self, frame: Frame, level: Level) -> None:
        """Once a tick."""
        if level is not self._level:
            self._level, self._cue_builder = level, None
        if self._mixer:
            self._cue_builder = self._cue_builder or CueBuilder(level.tables, theme=level.music)
            self._mixer.take(self._cue_builder.hear(frame))

    def update(self, dt: float) -> None:
        """Once a drawn frame, in menus too."""
        if self._mixer:
            self._mixer.advance(dt)

    def menu(self, cue: MenuCue) -> None:
        if not self._mixer:
            return
        volume = self._mixer.volumes.effects
        if cue == "results":
            volume = self._mixer.volumes.music
            self.leave_level()
            self._mixer.play_music("title", after=JINGLE_SECONDS)
        self._mixer.shoot(self._takes.pick(Noise(f"menu_{cue}")), volume)

    def effect(self, name: str) -> None:
        """Plays an effect outside any level."""
        if self._mixer:
            self._mixer.shoot(self._takes.pick(Noise(name)), self._mixer.volumes.effects)

    def play_title(self) -> None:
        if self._mixer:
            self._mixer.play_music("title")

    def set_paused(self, paused: bool) -> None:
        was_paused, self._is_paused = self._is_paused, paused
        if was_paused and not paused:  # not every driver announces a new device
            self.look_for_device()
        if self._mixer:
            self._mixer.set_paused(paused)

    def leave_level(self) -> None:
        self._level = self._cue_builder = None
        if self._mixer:
            self._mixer.leave_level()

    def set_volumes(self, music: float, effects: float, voices: float) -> None:
        """Each from 0 to 1."""
        self._volumes = Volumes(music, effects, voices)
        if self._mixer:
            self._mixer.volumes = self._volumes

    def close(self) -> None:
        if self._output:
            self._output.close()
        else:
            pygame.mixer.quit()  # it was listening for devices
        self._output = self._mixer = None
