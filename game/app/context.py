"""Holds the window, devices, sound, settings and worker threads that every screen uses."""

from collections import deque
from concurrent.futures import Executor, ThreadPoolExecutor

import pygame

from game.app.inline_executor import InlineExecutor
from game.app.navigation.states import States
from game.app.settings import Settings, SettingsFile
from game.app.window import Window, is_desktop_cramped
from game.audio.sound import Sound
from game.content.catalogues.languages import ENGLISH, SYSTEM, best_for, codes_for, open_language, tidy_code
from game.content.files import ContentError
from game.content.rules import folded
from game.core.command import Player
from game.core.i18n import phrase, prefer_languages
from game.core.paths import user_folder
from game.gfx.atlas import picture, stop_loading
from game.input.device import Device
from game.input.devices import Devices, PadPlugged, PadUnplugged
from game.input.pad import Pad
from game.input.rumble import Rumble
from game.input.seats import Seats
from game.ui.kit.text import set_in


class AppContext:
    def __init__(self, driven_at: tuple[int, int] | None = None) -> None:
        """Opens the window and the devices.

        With `driven_at`, a script is playing: the picture has that size, there is no sound, and no job runs late.
        """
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
        self.writer = _worker("writer", inline=bool(driven_at))  # writes files, in the order they were handed in
        self.notices: list[tuple[str, str]] = []  # each a heading and a text, shown as soon as a notice may be
        self.frame_times: deque[float] = deque(maxlen=120)  # seconds of work in each of the latest frames
        self._language: str | None = None
        is_first_start = not (driven_at or self.settings_file.path.exists())
        self.change(full_screen=self.settings.full_screen or (is_first_start and is_desktop_cramped()))

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def change(self, **changes: object) -> None:
        """Changes settings by their paths.

        They take effect at once but are written later, as a slider makes many changes.
        """
        settings = self.settings_file.settings = self.settings.changed(changes)
        self.sound.set_volumes(settings.music / 100, settings.effects / 100, settings.voices / 100)
        self.window.set_full_screen(settings.full_screen)
        self.window.choose_size(settings.window)
        self.devices.rebind_keys(settings.left_keys, settings.right_keys)
        for news in self.devices.teach(settings.pads):
            self.reseat(news)
        self.seats.use_settings({player: settings.of(player).habits for player in Player})
        if settings.language != self._language:
            self._set_language(settings.language)

    def reseat(self, news: PadPlugged | PadUnplugged) -> None:
        if isinstance(news, PadPlugged):
            self.seats.welcome(news.pad)
        else:
            self.seats.vacate(news.pad)

    def _set_language(self, language: str) -> None:
        self._language = language
        preferred: list[tuple[str, str | None]] = [tidy_code(language).partition("_")[::2]]
        if folded(language) == SYSTEM:
            preferred = [(it["language"], it["country"]) for it in pygame.system.get_pref_locales()]
            language = best_for(preferred)
        prefer_languages(codes_for(preferred))
        self.language = language  # the code of the one that is shown
        try:
            set_in(open_language(language))
        except ContentError as error:
            set_in(open_language(ENGLISH))
            self.language = ENGLISH
            self.notices.append((phrase("That language cannot be shown"), str(error)))

    def rumble(self, device: Device, rumble: Rumble) -> None:
        if isinstance(device, Pad):
            device.rumble(*rumble)

    def close(self) -> None:
        self.settings_file.save()
        self.window.hide()
        self.loader.shutdown(cancel_futures=True)  # it must not be painting when SDL goes
        self.writer.shutdown()
        stop_loading()
        set_in(open_language(ENGLISH))  # for whatever else this process does
        prefer_languages(())
        self.sound.close()
        self.devices.close()
        self.window.close()
        pygame.quit()


def _worker(name: str, *, inline: bool) -> Executor:
    return InlineExecutor() if inline else ThreadPoolExecutor(1, name)
