"""How a bot waits for the water."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.task import Task
from game.bots.tasks.water.plug import NEAR_ENOUGH
from game.core.command import AT_REST


class WaitForTide(Task, frozen=True, tag="tide"):
    """Waits for the water to reach a level."""

    level: float

    def play(self, bot: Bot) -> Play:
        while abs(bot.pilot.frame.water - self.level) > 2 * NEAR_ENOUGH:
            yield AT_REST

    def is_incidental(self, bot: Bot) -> bool:
        return True
