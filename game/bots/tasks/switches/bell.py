"""How a bot rings a bell that hangs low enough for a jump."""

from typing import ClassVar

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.tasks.ongoing import LastingTask
from game.kinds.switches.bell import BellView


class Ring(LastingTask, frozen=True, tag="ring"):
    """Keeps jumping into the bell."""

    expects: ClassVar = {"at": BellView}

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._ring(bot), self.until)

    def _ring(self, bot: Bot) -> Play:
        while True:
            yield from bot.pilot.settle_at(bot.place(self.at))
            yield from bot.pilot.leap_to(bot.place(self.at))
