"""Tasks that only take a bot somewhere."""

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.kinds.story.duckling import DUCKLING
from game.kinds.story.goal import GOAL

_THEREABOUTS = 150.0  # px from a landmark, which a player cannot see and so only passes
_CLOSING = 40.0  # px/s


class Travel(TaskAt, frozen=True):
    @property
    def destination(self) -> str:
        return self.at

    def is_incidental(self, bot: Bot) -> bool:
        return not self.is_help

    def is_done(self, observer: Observer) -> bool:
        if self.is_help or observer.placed(self.at).kind == DUCKLING.name:
            return super().is_done(observer)
        duck, (x, y) = observer.duck, observer.place(self.at)
        is_closing = (x - duck.x) * duck.vx + (y - duck.y) * duck.vy > _CLOSING * observer.gap_to((x, y))
        return observer.is_at((x, y), NEAR if is_closing else _THEREABOUTS)


class Go(Travel, frozen=True, tag="go"):
    """Gets there, by whatever jumps, crawls and washing the way takes."""

    is_approach = True

    def play(self, bot: Bot) -> Play:
        yield from bot.pilot.go(bot.place(self.at), NEAR)
        if bot.placed(self.at).kind == GOAL.name:
            yield from bot.pilot.settle_at(bot.place(self.at))
