"""How a bot carries a giggle."""

import math

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, ticks
from game.kinds.boating.grotto import GiggleView
from game.kinds.switches.switch import SwitchState

_PATIENCE = ticks(6)  # for a giggle that it has set off to come round to it
_STILL = 60.0  # px/s below which the partner counts as ready
_RUN_IN = 100.0  # px from where it is taking the giggle


class Giggle(TaskAt, frozen=True, tag="giggle"):
    """Waits at `at` for a giggle, and runs to `to` with it. With `tickle`, it first sprays that jellyfish."""

    to: str
    until: str
    tickle: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.until(bot.watching(self.until), self._again_and_again(bot))

    def _again_and_again(self, bot: Bot) -> Play:
        pilot = bot.pilot

        def has_it() -> bool:
            return any(giggle.player is pilot.player for giggle in pilot.every(GiggleView))

        while True:
            if self.tickle:
                yield from self._tickle(bot)
            due = pilot.frame.tick + _PATIENCE if self.tickle else math.inf
            yield from bot.until(lambda: has_it() or pilot.frame.tick > due, pilot.wait_at(bot.place(self.at)))  # noqa: B023
            yield from bot.until(lambda: not has_it(), pilot.go(bot.place(self.to), _RUN_IN))
            while has_it():
                yield AT_REST

    def _tickle(self, bot: Bot) -> Play:
        pilot = bot.pilot
        yield from pilot.settle_at(bot.place(self.at))
        while math.hypot(pilot.partner.vx, pilot.partner.vy) > _STILL or bot.is_in_state(self.tickle, SwitchState.ON):
            yield AT_REST
        yield from bot.until(lambda: bot.is_in_state(self.tickle, SwitchState.ON), bot.spray(self.tickle))

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)
