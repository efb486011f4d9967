"""How a bot works a plug."""

import math

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.task import HelpTask
from game.core.command import Button, Command

NEAR_ENOUGH = 2.0  # px of water


class Haul(HelpTask, frozen=True, tag="haul"):
    """Holds the plug's chain and takes the water to a level, until the partner has finished the leg."""

    level: float
    keep: bool = False  # hold on afterwards, for the next leg

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        yield from bot.meanwhile(self._haul(bot))
        while pilot.me.riding and not self.keep:
            yield from pilot.tap(Button.QUACK)

    def _haul(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while True:
            if pilot.me.riding == bot.placed(self.at).id:
                gap = self.level - pilot.frame.water
                yield Command.of((0, -math.copysign(1, gap) if abs(gap) > NEAR_ENOUGH else 0))
            else:
                yield from bot.use(self.at)

    @property
    def seat(self) -> str:
        return self.at
