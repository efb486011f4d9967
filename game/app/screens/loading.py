"""The chapter's title card, up while the loader works."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from game.app.canvas import Canvas
from game.app.screens.heroes import draw_afloat
from game.app.screens.scenery import Scenery
from game.app.screens.screen import Screen
from game.app.shell import Shell
from game.app.states import AppState
from game.content.files import ContentError
from game.gfx.cache import clear_cache
from game.memory import hand_back_memory, settle_memory
from game.ui.kit.motion import wave
from game.ui.kit.palette import SUN
from game.view.framing import Framing
from game.view.viewing import Viewing
from game.words import phrase

Loaded = TypeVar("Loaded")


@dataclass
class Progress:
    """Passes between the loading screen and the thread that loads."""

    size: tuple[int, int]  # of the window
    title: str = ""
    viewing: Viewing = field(default_factory=Viewing)
    framing: Framing = Framing.SPLIT


class Loading(Screen, Generic[Loaded]):
    state = AppState.LOADING

    def __init__(
        self,
        shell: Shell,
        scenery: Scenery,
        prepare: Callable[[Progress], Loaded],
        least_seconds: float,
        play: Callable[[Loaded], None],
        fail: Callable[[ContentError], None],
    ) -> None:
        super().__init__(shell)
        self._scenery = scenery
        self._least_seconds = least_seconds
        self._play = play
        self._fail = fail
        self._progress = Progress(shell.window.surface.size, viewing=shell.settings.viewing)
        self._prepare = prepare
        self._titled_for = 0.0

    @cached_property
    def _job(self) -> Future[Loaded]:
        """Begun once this screen has taken the last one's place, so that two levels are never in memory at once."""
        clear_cache()
        hand_back_memory()
        return self.shell.loader.submit(self._prepare, self._progress)

    def back(self) -> None:
        """Loading is short, and cannot be called off."""

    def update(self, dt: float) -> None:
        super().update(dt)
        self._scenery.update(dt)
        self._titled_for += dt if self._progress.title else 0
        if not self._job.done():
            return
        try:
            loaded = self._job.result()
        except ContentError as error:
            self._fail(error)
        else:
            if self.age >= self._least_seconds:
                settle_memory()
                self._play(loaded)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self._scenery.draw_unprepared(canvas)
        if self._progress.title:
            canvas.bring(kit.display(self._progress.title, 132, SUN, width=1700, height=320), 0, 540, self._titled_for)
        for place in range(3):
            hop = max(0.0, wave(self.age - place * 0.14, 0.9))
            draw_afloat(canvas, "duckling", (place - 1) * 170, 830, 150, self.age, 34 * hop)
        canvas.put(kit.display(phrase("Running the bath…"), 38), 0, 940)
