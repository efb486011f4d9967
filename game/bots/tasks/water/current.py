"""A current that is faster than a duck is a wall on the nav grid, which a bot may still ride downstream."""

import math
from collections.abc import Iterator

from shapely import Point

from game.bots.nav.grid import CELL, WALL, Obstacle, ObstacleRule
from game.bots.nav.pilot import Pilot, Play
from game.content.level import Level
from game.core.command import Command, Vec, ticks
from game.kinds.water.current import CurrentView

_DOWNSTREAM = 0.7  # cosine


def ride_a_torrent_toward(pilot: Pilot, goal: Vec) -> Play:
    """Swims into a nearby torrent that flows toward the goal, if there is one."""
    (dx, dy), here = pilot.way_to(goal), Point(pilot.me.x, pilot.me.y)
    for current in pilot.every(CurrentView):
        is_downstream = dx * math.cos(current.angle) + dy * math.sin(current.angle) > _DOWNSTREAM
        is_a_torrent = current.speed > pilot.tuning.paddle.run_speed
        if is_downstream and is_a_torrent and pilot.level.objects[current.id].outline.distance(here) < 3 * CELL:
            for _ in range(ticks(1)):
                yield Command.of((math.cos(current.angle), math.sin(current.angle)))
            return


def _obstacles(current: CurrentView, level: Level) -> Iterator[Obstacle]:
    if current.speed > level.tables.tuning.paddle.run_speed:
        yield Obstacle(WALL, outline_of=current.id)


OBSTACLES = ObstacleRule(CurrentView, _obstacles)
