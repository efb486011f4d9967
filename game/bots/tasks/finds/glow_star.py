"""How a bot takes a star that it can reach alone."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.task import TaskAt
from game.kinds.finds.glow_star import GlowStarState


class Snatch(TaskAt, frozen=True, tag="snatch"):
    """High jumps into the star."""

    is_collecting = True

    def play(self, bot: Bot) -> Play:
        while bot.is_in_state(self.at, GlowStarState.WAITING):
            yield from bot.pilot.settle_at(bot.place(self.at))
            yield from bot.pilot.leap_to(bot.place(self.at), high=True)

    def is_incidental(self, bot: Bot) -> bool:
        return True
