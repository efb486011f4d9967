"""Bots in water that moves."""

import math
from collections.abc import Iterator

from game.bots.nav.grid import WALL, Ground, Obstacle, Survey, a_post
from game.bots.nav.pilot import Play
from game.bots.task import Bot, Task, listed
from game.content.level import Level
from game.core.command import AT_REST, Button, Command
from game.core.frame import ThingView

_NEAR_ENOUGH = 2.0  # px of water
_BERTH = 0.8  # share of a whirlpool's radius: further in, a duck makes no headway against it


class Haul(Task, frozen=True, tag="haul"):
    """Hold a plug's chain and take the water to a level, until the partner has finished the leg."""

    at: str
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
                yield Command.of((0, -math.copysign(1, gap) if abs(gap) > _NEAR_ENOUGH else 0))
            else:
                yield from bot.use(self.at)


class Tide(Task, frozen=True, tag="tide"):
    """Wait for the water to reach a level."""

    level: float

    def play(self, bot: Bot) -> Play:
        while abs(bot.pilot.frame.water - self.level) > 2 * _NEAR_ENOUGH:
            yield AT_REST


def _torrent(current: ThingView, level: Level) -> Iterator[Obstacle]:
    """One that is faster than a duck is waited out."""
    if current.speed > level.tables.tuning.paddle.run_speed:
        yield Obstacle(WALL, outline_of=current.id)


def _whirlpool(pool: ThingView, level: Level) -> Iterator[Obstacle]:
    if pool.eye:
        yield Obstacle(Ground(pool.z, hot=True), (pool.x, pool.y), pool.radius * _BERTH)


TASKS = listed(Haul, Tide)
OBSTACLES: dict[str, Survey] = {"plug": a_post(), "current": _torrent, "whirlpool": _whirlpool}
