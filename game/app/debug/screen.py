"""Adds the debug overlay and hot reload to the play screen."""

import functools
import sys

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.debug.debugger import Debugger
from game.app.debug.problems import ProblemCard
from game.app.debug.watcher import Watcher
from game.app.play.playtest_recorder import PlaytestRecorder
from game.app.play.session import Session
from game.app.screens.level.play import Play
from game.app.screens.screen import Act
from game.content.files import ContentError
from game.core.command import Player, Teleport, Vec
from game.sim.save.carry_over import MisfitError, carry_over, carry_story_over
from game.sim.save.delta import Baseline
from game.sim.world import World

APART = 40  # px from a click to each of two ducks sent there


class DebugScreen(Play):
    def __init__(
        self,
        context: AppContext,
        session: Session,
        playtest: PlaytestRecorder,
        pause: Act,
        finish: Act,
        watcher: Watcher | None,
        *,
        debug: bool,
    ) -> None:
        super().__init__(context, session, playtest, pause, finish)
        self.debugger = Debugger(context) if debug else None
        self.problems = ProblemCard()
        self._watcher = watcher

    def key(self, key: int) -> None:
        if self.debugger:
            self.debugger.key(key)

    def click(self, pointer: Vec) -> None:
        if self.debugger and self.debugger.is_showing:
            self.context.devices.left.drop_buttons()  # or the click would spray too
            player, (x, y) = self._place_under(pointer)
            self._teleport(self.debugger, Teleport(player, x, y))

    def right_click(self, pointer: Vec) -> None:
        if self.debugger and self.debugger.is_showing:
            _, (x, y) = self._place_under(pointer)
            self._teleport(self.debugger, Teleport(Player.DUSTIN, x - APART, y))
            self._teleport(self.debugger, Teleport(Player.DARLENE, x + APART, y))

    def update(self, dt: float) -> None:
        while self._watcher and (edit := self._watcher.next_edit()):
            if edit.baseline:
                self._reload(self._watcher, edit.baseline)
            self.problems.show(edit)
        self.problems.update(dt)
        super().update(dt)

    def draw(self, canvas: Canvas) -> None:
        if self.debugger:
            self.session.view.under_the_hud = functools.partial(self.debugger.draw_on_the_tub, canvas, self.session)
        super().draw(canvas)

    def _draw_over(self, canvas: Canvas) -> None:
        if self.debugger:
            self.debugger.draw_panels(canvas, self.session)
        self.problems.draw(canvas)

    def _ticks_due(self, dt: float) -> int:
        if not self.debugger or self.debugger.speed == 1:
            return super()._ticks_due(dt)
        return self._timestep.ticks_due(dt * self.debugger.speed) + self.debugger.take_steps()

    @property
    def _blend(self) -> float:
        return 1.0 if self.debugger and not self.debugger.speed else super()._blend

    def _teleport(self, debugger: Debugger, order: Teleport) -> None:
        self.session.order(order)
        debugger.step_if_paused()

    def _place_under(self, pointer: Vec) -> tuple[Player, Vec]:
        """Returns the place on the map under the pointer.

        A raised top is drawn north of where it is, so the highest one that shows at the pointer is meant.
        """
        player, (x, y) = self.session.view.renderer.to_map(pointer)
        tub = self.session.world.tub
        for top in sorted({slab.top for slab in self.session.level.slabs if slab.top > tub.water}, reverse=True):
            if tub.floor_at(x, y - tub.water + top) == top:
                return player, (x, y - tub.water + top)
        return player, (x, y)

    def _reload(self, watcher: Watcher, baseline: Baseline) -> None:
        assert watcher.playing
        delta, news = watcher.playing.delta_of(self.session.world.snapshot()), "Reloaded"
        try:
            world = _restarted(watcher, baseline) or carry_over(delta, baseline)
        except MisfitError:
            world, news = carry_story_over(delta, baseline), "Reloaded, with every object back at its start"
        watcher.playing = baseline
        self.session.change_to(world, self.context.window.surface.size)
        print(f"{baseline.level.path}: {news.lower()}.", file=sys.stderr)
        for player in Player:
            self._playtest.banners.show(player, news, 1.4)


def _restarted(watcher: Watcher, baseline: Baseline) -> World | None:
    try:
        return watcher.restart(baseline.level) if watcher.restart else None
    except ContentError as error:  # the scene is one no longer
        print(error, file=sys.stderr)
        return None
