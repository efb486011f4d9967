"""How a bot takes a star that it can reach alone."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.tactics import Tactics
from game.bots.task import Task, TaskAt
from game.kinds.finds.glow_star import GLOW_STAR, GlowStarState


class Snatch(TaskAt, frozen=True, tag="snatch"):
    """High jumps into the star."""

    is_collecting = True

    def play(self, bot: Bot) -> Play:
        while bot.is_in_state(self.at, GlowStarState.WAITING):
            yield from bot.pilot.settle_at(bot.place(self.at))
            yield from bot.pilot.leap_to(bot.place(self.at), high=True)

    def is_incidental(self, bot: Bot) -> bool:
        return True


class GlowStarTactics(Tactics):
    kind = GLOW_STAR
    unfound_in = (GlowStarState.WAITING,)

    def collect(self, name: str) -> Task:
        return Snatch(name)
