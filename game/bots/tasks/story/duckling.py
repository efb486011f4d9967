"""How a bot finds a duckling."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.tactics import Tactics
from game.bots.task import Task, TaskAt
from game.kinds.story.duckling import DUCKLING, DucklingState


class Fetch(TaskAt, frozen=True, tag="fetch"):
    """Stays by the duckling until it is no longer lost."""

    is_collecting = True

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: not bot.is_in_state(self.at, DucklingState.LOST), bot.hold(self.at))

    @property
    def rescues(self) -> str:
        return self.at

    def is_incidental(self, bot: Bot) -> bool:
        return True


class DucklingTactics(Tactics):
    kind = DUCKLING
    unfound_in = (DucklingState.LOST,)

    def collect(self, name: str) -> Task:
        return Fetch(name)
