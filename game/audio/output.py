"""Speakers on the sound card, through pygame's mixer. Nothing is decoded on the thread that draws."""

import logging
import queue
import threading
from contextlib import suppress

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2 import audio, sdl2

from game.audio.clips import RATE, in_stereo, read, take_counts, take_of
from game.audio.faders import CHANNELS

BUFFER = 512  # samples: 16 ms
KEPT = {"voices": 3, "music": 2}  # how many of these long clips stay decoded

_log = logging.getLogger(__name__)


class SoundCard:
    """Raises pygame.error if there is none."""

    def __init__(self) -> None:
        pygame.mixer.quit()  # pygame.init() may have opened it at another rate
        pygame.mixer.init(RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(CHANNELS)
        self._channels = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._clips: dict[str, pygame.mixer.Sound | NDArray[np.int16]] = {}
        self._urgent: set[str] = set()
        self._long: dict[str, list[str]] = {folder: [] for folder in KEPT}
        self._wanted: queue.LifoQueue[str | None] = queue.LifoQueue()  # the latest wish is served first
        for clip in reversed(_kept_clips()):
            self._wanted.put(clip)
        self._decoder = threading.Thread(target=self._decode_wanted, name="sound decoder", daemon=True)
        self._decoder.start()

    def play(self, channel: int, clip: str, looped: bool, gains: tuple[float, float]) -> bool:
        sound = self._clips.get(clip)
        if sound is None:
            self._hurry(clip)
            return False
        if isinstance(sound, np.ndarray):
            sound = _playable(sound)
        self._channels[channel].play(sound, loops=-1 if looped else 0)
        self.turn(channel, gains)
        return True

    def turn(self, channel: int, gains: tuple[float, float]) -> None:
        self._channels[channel].set_volume(*gains)

    def hold(self, channel: int, held: bool) -> None:
        if held:
            self._channels[channel].pause()
        else:
            self._channels[channel].unpause()

    def stop(self, channel: int) -> None:
        self._channels[channel].stop()

    def is_busy(self, channel: int) -> bool:
        return self._channels[channel].get_busy()

    def close(self) -> None:
        self._wanted.put(None)
        self._decoder.join()
        pygame.mixer.quit()

    def _hurry(self, clip: str) -> None:
        if clip in self._urgent:
            return
        self._urgent.add(clip)
        self._wanted.put(clip)
        if (folder := clip.partition("/")[0]) in KEPT:
            self._long[folder].append(clip)
            if len(self._long[folder]) > KEPT[folder]:
                oldest = self._long[folder].pop(0)
                self._urgent.remove(oldest)
                self._clips.pop(oldest, None)

    def _decode_wanted(self) -> None:
        while clip := self._wanted.get():
            if clip not in self._clips:
                try:
                    samples = read(clip)
                    # The mixer wants stereo, at twice the memory, so a short clip gets that only while it plays.
                    self._clips[clip] = _playable(samples) if clip.partition("/")[0] in KEPT else samples
                except OSError as error:
                    _log.warning("%s stays silent: %s", clip, error)


def listen_for_devices() -> None:
    """Have SDL post AUDIODEVICEADDED when one comes. A mixer that failed to open has left it deaf."""
    pygame.mixer.quit()
    with suppress(pygame.error, sdl2.error):
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)  # those that are there have just been tried


def may_have_a_device() -> bool:
    """False if SDL is listening and lists none. Windows takes seconds to fail to open a device that is not there."""
    try:
        return bool(audio.get_audio_device_names(False))
    except sdl2.error:
        return True


def _playable(samples: NDArray[np.int16]) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=in_stereo(samples).data)


def _kept_clips() -> list[str]:
    effects = [take_of(effect, take) for effect, count in take_counts().items() for take in range(count)]
    return sorted(effects, key=lambda clip: "/menu_" not in clip)
