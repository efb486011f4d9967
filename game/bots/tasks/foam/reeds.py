"""A line of reeds is a wall on the nav grid."""

from collections.abc import Iterator

from game.bots.nav.grid import WALL, Obstacle, ObstacleRule
from game.content.level import Level
from game.kinds.foam.reeds import FENCE, ReedsView


def _obstacles(reeds: ReedsView, level: Level) -> Iterator[Obstacle]:
    yield Obstacle(WALL, radius=FENCE, outline_of=reeds.id)


OBSTACLES = ObstacleRule(ReedsView, _obstacles)
