"""Bots keep out of a whirlpool that has an eye, as they do out of hot water."""

from collections.abc import Iterator

from game.bots.nav.grid import Ground, Obstacle, ObstacleRule
from game.content.level import Level
from game.kinds.water.whirlpool import WhirlpoolView

_BERTH = 0.8  # share of a whirlpool's radius: further in, a duck makes no headway against it


def _obstacles(pool: WhirlpoolView, level: Level) -> Iterator[Obstacle]:
    if pool.eye:
        yield Obstacle(Ground(pool.z, hot=True), (pool.x, pool.y), max(pool.eye, pool.radius * _BERTH))


OBSTACLES = ObstacleRule(WhirlpoolView, _obstacles)
