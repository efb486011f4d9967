"""How a bot washes a heap of mud, which is in its way until then."""

from collections.abc import Iterator

from game.bots.bot import Bot
from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.bots.nav.pilot import Play
from game.bots.task import TaskAt
from game.content.level import Level
from game.kinds.toys.mud import MudState, MudView


class Wash(TaskAt, frozen=True, tag="wash"):
    """Sprays the mud until it is gone."""

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: not bot.is_in_state(self.at, MudState.DIRTY), bot.spray(self.at))


def _obstacles(mud: MudView, level: Level) -> Iterator[Obstacle]:
    if mud.state == MudState.DIRTY:
        yield Obstacle(Ground(mud.z, mud=(mud.x, mud.y)), (mud.x, mud.y), mud.radius)


OBSTACLES = ObstacleRule(MudView, _obstacles)
