"""The task that presses Interact at a thing. What that takes is in the kind's Tactics."""

from game.bots.bot import Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.tactics import Tactics, tactics_for
from game.bots.task import TaskAt


class Use(TaskAt, frozen=True, tag="use"):
    """Talks to it and hears it out, picks it up, opens it or slides into it."""

    is_interaction = True

    def play(self, bot: Bot) -> Play:
        return self._tactics(bot).use(bot, self.at)

    def is_incidental(self, bot: Bot) -> bool:
        return self._tactics(bot).is_incidental

    def load(self, bot: Bot) -> str:
        return self.at if self._tactics(bot).is_load else ""

    def is_done(self, observer: Observer) -> bool:
        return not observer.thing(self.at) or self._tactics(observer).is_used(observer, self.at)

    def _tactics(self, bot: Bot) -> Tactics:
        return tactics_for(bot.placed(self.at).kind)
