"""What every screen has to hand."""

from collections import deque
from concurrent.futures import Executor, ThreadPoolExecutor

import pygame

from game.app.inline_executor import InlineExecutor
from game.app.settings import Settings, SettingsFile
from game.app.states import States
from game.app.window import Window
from game.audio.sound import Sound
from game.command import Player
from game.content.files import ContentError
from game.content.languages import ENGLISH, open_language
from game.input.device import Device
from game.input.devices import Devices, Plugged, Unplugged
from game.input.pad import Pad
from game.input.rumble import Rumble
from game.input.seats import Seats
from game.paths import user_folder
from game.ui.kit.text import set_in
from game.view.atlas import picture, stop_loading
from game.words import phrase


class Shell:
    def __init__(self, driven_at: tuple[int, int] | None = None) -> None:
        """With `driven_at`, a script is playing: the picture has that size, there is no sound, and no job runs late."""
        self.settings_file = SettingsFile(user_folder())
        self.window = Window(
            full_screen=self.settings.full_screen,
            size=self.settings.window,
            vsync=self.settings.vsync,
            fixed_size=driven_at,
        )
        self.window.set_icon(picture("icon/app", 128))
        self.devices = Devices(self.settings.pads, pair_joy_cons=self.settings.pair_joy_cons)
        self.seats = Seats(self.devices)
        self.states = States()
        self.sound = Sound(silent=bool(driven_at))
        self.loader = _worker("loader", inline=bool(driven_at))  # for whatever would freeze the window
        self.scribe = _worker("scribe", inline=bool(driven_at))  # writes files, in the order they were handed in
        self.notices: list[tuple[str, str]] = []  # each a heading and a text, shown as soon as a notice may be
        self.frame_times: deque[float] = deque(maxlen=120)  # seconds of work in each of the latest frames
        self._language: str | None = None
        self.change()

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def change(self, **changes: object) -> None:
        """By their paths. They take effect at once, and are written down later, as a slider makes many changes."""
        settings = self.settings_file.settings = self.settings.changed(changes)
        self.sound.set_volumes(settings.music / 100, settings.effects / 100, settings.voices / 100)
        self.window.set_full_screen(settings.full_screen)
        self.window.choose_size(settings.window)
        self.devices.rebind_keys(settings.left_keys, settings.right_keys)
        for news in self.devices.teach(settings.pads):
            self.reseat(news)
        self.seats.suit({player: settings.of(player).habits for player in Player})
        if settings.language != self._language:
            self._speak(settings.language)

    def reseat(self, news: Plugged | Unplugged) -> None:
        if isinstance(news, Plugged):
            self.seats.welcome(news.pad)
        else:
            self.seats.vacate(news.pad)

    def _speak(self, language: str) -> None:
        self._language = language
        try:
            set_in(open_language(language))
        except ContentError as error:
            set_in(open_language(ENGLISH))
            self.notices.append((phrase("That language cannot be shown"), str(error)))

    def rumble(self, device: Device, rumble: Rumble) -> None:
        if isinstance(device, Pad):
            device.rumble(*rumble)

    def close(self) -> None:
        self.settings_file.save()
        self.window.hide()
        self.loader.shutdown(cancel_futures=True)  # it must not be painting when SDL goes
        self.scribe.shutdown()
        stop_loading()
        set_in(open_language(ENGLISH))  # for whatever else this process does
        self.sound.close()
        self.devices.close()
        self.window.close()
        pygame.quit()


def _worker(name: str, *, inline: bool) -> Executor:
    return InlineExecutor() if inline else ThreadPoolExecutor(1, name)
