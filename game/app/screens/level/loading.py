"""Shows the chapter's title card while the loader works."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.screen import Screen
from game.app.widgets.heroes import draw_afloat
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.content.files import ContentError
from game.core.i18n import phrase
from game.core.memory import freeze_loaded_objects, release_memory
from game.gfx.cache import clear_cache
from game.ui.kit.motion import wave
from game.ui.kit.palette import SUN
from game.view.camera.split_screen import Framing
from game.view.view_options import ViewOptions

Loaded = TypeVar("Loaded")


@dataclass
class LoadRequest:
    """Passes between the loading screen and the thread that loads."""

    size: tuple[int, int]  # of the window
    title: str = ""
    viewing: ViewOptions = field(default_factory=ViewOptions)
    framing: Framing = Framing.SPLIT


class Loading(Screen, Generic[Loaded]):
    state = AppState.LOADING

    def __init__(
        self,
        context: AppContext,
        backdrop: MenuBackdrop,
        prepare: Callable[[LoadRequest], Loaded],
        least_seconds: float,
        play: Callable[[Loaded], None],
        fail: Callable[[ContentError], None],
    ) -> None:
        super().__init__(context)
        self._backdrop = backdrop
        self._least_seconds = least_seconds
        self._play = play
        self._fail = fail
        self._progress = LoadRequest(context.window.surface.size, viewing=context.settings.viewing)
        self._prepare = prepare
        self._titled_for = 0.0

    @cached_property
    def _job(self) -> Future[Loaded]:
        """Starts loading once this screen has replaced the last, so that two levels are never in memory at once."""
        clear_cache()
        release_memory()
        return self.context.loader.submit(self._prepare, self._progress)

    def back(self) -> None:
        """Loading is short, and cannot be called off."""

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)
        self._titled_for += dt if self._progress.title else 0
        if not self._job.done():
            return
        try:
            loaded = self._job.result()
        except ContentError as error:
            self._fail(error)
        else:
            if self.age >= self._least_seconds:
                freeze_loaded_objects()
                self._play(loaded)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self._backdrop.draw_unprepared(canvas)
        if self._progress.title:
            canvas.bring(kit.display(self._progress.title, 132, SUN, width=1700, height=320), 0, 540, self._titled_for)
        for place in range(3):
            hop = max(0.0, wave(self.age - place * 0.14, 0.9))
            draw_afloat(canvas, "duckling", (place - 1) * 170, 830, 150, self.age, 34 * hop)
        canvas.put(kit.display(phrase("Running the bath…"), 38), 0, 940)
