"""Bots play the first chapter while the title is left alone."""

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.play.session import Session
from game.app.screens.level.loading import LoadRequest
from game.app.screens.screen import Act, Screen
from game.app.timestep import Timestep
from game.bots.pair import BotPair
from game.core.command import Vec
from game.core.i18n import phrase
from game.input.device import Press
from game.sim.registry import open_level
from game.sim.world import World
from game.ui.kit.motion import wave
from game.ui.kit.palette import CORAL, WHITE

SECONDS = 45.0


class BotRun:
    """Lasts from one showing to the next, so that each takes up where the last left off."""

    def __init__(self, chapter: str, size: tuple[int, int]) -> None:
        level = open_level(chapter)
        self._bots = BotPair(level)
        self.session = Session(World(level), LoadRequest(size))

    @property
    def is_over(self) -> bool:
        return self.session.frame.complete or self._bots.is_done

    def step(self) -> None:
        self.session.step(self._bots.commands(self.session.frame))


class Demo(Screen):
    """Shows the bots' play, with no sound but the title's music."""

    state = AppState.DEMO

    def __init__(self, context: AppContext, run: BotRun, leave: Act) -> None:
        super().__init__(context)
        self.run = run
        self._leave = leave
        self._timestep = Timestep()
        self._undrawn = 0.0

    def press(self, press: Press) -> None:
        self.close()

    def click(self, pointer: Vec) -> None:
        self.close()

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._undrawn += dt
        for _ in range(self._timestep.ticks_due(dt)):
            self.run.step()
        if self.age > SECONDS or self.run.is_over or not self.context.window.has_focus:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self.run.session.view.view_as(self.context.settings.viewing)
        self.run.session.view.draw(canvas.surface, self._timestep.blend, self._undrawn)
        self._undrawn = 0.0
        words = kit.column(
            kit.text(phrase("Bots are playing"), 26, WHITE), kit.text(phrase("{jump} Your turn!"), 42, WHITE), gap=2
        )
        canvas.bring(kit.panel(words, CORAL, WHITE, (44, 14), 44), 0, 770 + 5 * wave(self.age, 2.4), self.age)
