"""A closed door is a wall on the nav grid."""

from collections.abc import Iterator

from game.bots.nav.grid import WALL, Obstacle, ObstacleRule
from game.content.level import Level
from game.kinds.switches.door import DoorState, DoorView


def _obstacles(door: DoorView, level: Level) -> Iterator[Obstacle]:
    if door.state == DoorState.CLOSED:
        yield Obstacle(WALL, outline_of=door.id)


OBSTACLES = ObstacleRule(DoorView, _obstacles)
