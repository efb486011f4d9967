"""Runs one level: its world, and the view of it.

Importing this brings in the simulation and the renderer, so nothing that the splash needs may do so.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.app.screens.level.loading import LoadRequest
from game.content.level import Level
from game.core.command import Command, Order
from game.core.events import BossHealth
from game.core.frame import Frame
from game.sim.world import World
from game.ui.game_view import GameView

if TYPE_CHECKING:
    from game.app.play.playtest_recorder import PlaytestRecorder


class Session:
    def __init__(self, world: World, progress: LoadRequest) -> None:
        """Paints the first view, which is slow."""
        progress.title = world.level.title
        self.world = world
        self.view = GameView(world.level, progress.size, progress.framing, viewing=progress.viewing)
        self.view.feed(world.frame)
        self.view.prepare()
        self._playtest: PlaytestRecorder | None = None
        self._orders: list[Order] = []
        self._watchers: list[Callable[[Frame], None]] = []
        self._boss: BossHealth | None = None

    @property
    def level(self) -> Level:
        return self.world.level

    @property
    def frame(self) -> Frame:
        return self.world.frame

    def watch(self, on_frame: Callable[[Frame], None]) -> None:
        """Calls `on_frame` with the present Frame and every later one."""
        self._watchers.append(on_frame)
        on_frame(self.frame)

    def record_on(self, playtest: "PlaytestRecorder") -> None:
        self._playtest = playtest
        playtest.begin(self.world)

    def order(self, order: Order) -> None:
        """Queues an order for the next tick."""
        self._orders.append(order)

    def step(self, commands: tuple[Command, Command]) -> Frame:
        orders, self._orders = tuple(self._orders), []
        frame = self.world.step(commands, orders)
        self._boss = next((event for event in frame.events if isinstance(event, BossHealth)), self._boss)
        self.view.feed(frame)
        if self._playtest:
            self._playtest.recorder.add(commands, orders, frame)
        for on_frame in self._watchers:
            on_frame(frame)
        return frame

    def change_to(self, world: World, size: tuple[int, int]) -> None:
        """Goes on playing in another world."""
        self.world = world
        self.view = GameView(world.level, size, viewing=self.view.renderer.viewing)
        # The health bar knows only what it is told.
        self.view.feed(replace(world.frame, events=(self._boss,) if self._boss and world.frame.chased else ()))
        if self._playtest:
            self._playtest.begin(world)
