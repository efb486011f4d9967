"""How one bot keeps the water level with a clog, and how the other washes it."""

import math
from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Command
from game.core.geometry import apart, bearing
from game.kinds.dog.attacks import SPIT
from game.kinds.rescue.clog import ClogState, ClogView
from game.kinds.water.plug import PlugView

_NEAR_ENOUGH = 8.0  # px of water
_CLEAR_OF_A_LUMP = 45.0  # px
_SIDESTEP = 1.7  # radians from straight away from the clog


class Unclog(TaskAt, frozen=True, tag="unclog"):
    """Sprays the clog until it is washed off, and steps round it when it spits."""

    expects: ClassVar = {"at": ClogView}

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        for command in bot.until(lambda: bot.is_in_state(self.at, ClogState.WASHED), bot.spray(self.at)):
            marks = (mark for mark in pilot.frame.marks if mark.attack == SPIT.name)
            mark = next((mark for mark in marks if apart(pilot.me, mark) < mark.radius + _CLEAR_OF_A_LUMP), None)
            if mark and (clog := bot.thing(self.at)):
                aside = bearing(clog, mark) + math.copysign(_SIDESTEP, clog.y - mark.y) * math.copysign(
                    1, mark.x - clog.x
                )
                command = pilot.spray_at(clog, (math.cos(aside), math.sin(aside)))
            yield command


class KeepLevel(HelpTask, frozen=True, tag="level"):
    """Holds the plug, and keeps the water level with the `clog`."""

    clog: str

    expects: ClassVar = {"at": PlugView, "clog": ClogView}

    def play(self, bot: Bot) -> Play:
        yield from bot.meanwhile(self._level(bot))
        yield from bot.pilot.quack_to_let_go()

    def _level(self, bot: Bot) -> Play:
        while clog := bot.thing(self.clog, ClogView):
            if bot.pilot.me.riding == bot.placed(self.at).id:
                yield stick_to_level_with(clog)
            else:
                yield from bot.use(self.at)

    @property
    def seat(self) -> str:
        return self.at


def stick_to_level_with(clog: ClogView) -> Command:
    """Returns the Command with which the holder of a plug brings the water to the clog."""
    gap = abs(clog.above)
    return Command.of((0, -math.copysign(min(1.0, 0.3 + gap / 40), clog.above))) if gap > _NEAR_ENOUGH else AT_REST
