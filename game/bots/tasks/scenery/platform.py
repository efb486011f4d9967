"""How a bot crosses a platform that is there only now and then."""

import math
from typing import ClassVar

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Command
from game.kinds.scenery.platform import PlatformView

_SURVEY_TIME = 0.15  # s, in which the nav grid takes the platform in


class Cross(TaskAt, frozen=True, tag="cross"):
    """Waits until the platform is there, and goes over it to `to`."""

    to: str

    expects: ClassVar = {"at": PlatformView}

    def play(self, bot: Bot) -> Play:
        pilot, goal = bot.pilot, bot.place(self.to)
        while not self._is_across(bot):
            if bot.thing(self.at):
                yield from pilot.rest(_SURVEY_TIME)
                yield from bot.until(lambda: not bot.thing(self.at), pilot.go(goal, NEAR))
            elif pilot.is_grounded:
                yield AT_REST
            else:
                yield Command.of(pilot.stick_to_stop_at(goal))

    def _is_across(self, bot: Bot) -> bool:
        return bot.pilot.is_grounded and math.dist(bot.pilot.place, bot.place(self.to)) < 2 * NEAR

    def is_done(self, observer: Observer) -> bool:
        return self._is_across(observer)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)
