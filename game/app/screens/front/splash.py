"""Dozer says hello, while the rest of the front end loads."""

from concurrent.futures import Future
from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.screen import Act, Screen
from game.app.widgets.heroes import hero
from game.app.widgets.menu_backdrop import MenuBackdrop, draw_rays
from game.core.command import Vec
from game.core.i18n import phrase
from game.input.device import Press
from game.ui.kit.motion import back_out, wave
from game.ui.kit.palette import CREAM, SUN, WHITE, mix
from game.ui.pictures import art

SECONDS = 2.6
# x, y, which puff, and its height.
FOAM = ((-290, 630, 2, 130), (305, 650, 1, 120), (-170, 672, 5, 170), (175, 712, 4, 160), (0, 692, 3, 170))


class SplashScreen(Screen):
    state = AppState.SPLASH

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, done: Act, warm_up: Act) -> None:
        super().__init__(context)
        self._done = done
        self._ends_at = SECONDS
        size = context.window.surface.size
        self._jobs: list[Future[object]] = [
            context.loader.submit(partial(backdrop.prepare, size)),
            context.loader.submit(warm_up),
        ]

    def press(self, press: Press) -> None:
        self.back()

    def click(self, pointer: Vec) -> None:
        self.back()

    def back(self) -> None:
        self._ends_at = 0

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.age >= self._ends_at and self._jobs[-1].done():
            for job in self._jobs:
                job.result()
            self._done()

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        draw_rays(canvas, self.age)
        canvas.put(kit.pill(660, 660, mix(SUN, CREAM, 0.35), WHITE), 0, 420)
        canvas.put(hero(kit, "dozer", 540, self.age), -44, 420 + 70 * (1 - back_out(self.age / 0.5)))
        for x, y, puff, height in FOAM:
            canvas.put(art(kit, f"foam/{puff}", height), x, y + 5 * wave(self.age + x, 1.7))
        canvas.bring(kit.display(phrase("Dozer"), 120), 0, 880, self.age + 0.1)
        canvas.bring(kit.display(phrase("(a very good boy) presents"), 44, CREAM), 0, 985, self.age - 0.45)
