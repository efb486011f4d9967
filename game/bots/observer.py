"""Lets a task judge a duck from Frames alone, whoever is playing that duck."""

import itertools
import math

from game.bots.bot import Bot, object_ids
from game.bots.nav.grid import CELL, WALL, NavGrid, cell_at, grounds_between
from game.bots.nav.pilot import Pilot, Play
from game.content.level import Level
from game.core.command import AT_REST, Player, Vec
from game.core.frame import DuckView, Frame


class _DryRunPilot(Pilot):
    """Never searches for a path, so that trying a task out costs next to nothing."""

    def go(self, goal: Vec, within: float) -> Play:
        yield AT_REST


class Observer(Bot):
    def __init__(self, player: Player, level: Level, grid: NavGrid, frame: Frame) -> None:
        super().__init__(_DryRunPilot(player, level, grid, frame, 0), object_ids(level), lambda: False)

    @property
    def duck(self) -> DuckView:
        return self.pilot.me

    def gap_to(self, place: Vec) -> float:
        return math.dist((self.duck.x, self.duck.y), place)

    def sees(self, place: Vec, within: float) -> bool:
        if self.gap_to(place) >= within:
            return False
        back = grounds_between(self.pilot.grid, place, (self.duck.x, self.duck.y))
        return WALL not in itertools.dropwhile(lambda ground: ground is WALL, back)  # a thing is its own wall

    def is_at(self, place: Vec, within: float) -> bool:
        """Tells whether the duck is that near, with nothing but plain swimming left."""
        duck, step = self.duck, self.pilot.tuning.duck.step
        if not self.pilot.is_grounded or self.gap_to(place) > within:
            return False
        there = self.pilot.grid[cell_at(*place)]
        way = grounds_between(self.pilot.grid, (duck.x, duck.y), place, 2.5 * CELL * (there is WALL))
        grounds = (*way, *[there] * (there is not WALL))
        return all(not (ground.hot or ground.mud) and abs(ground.height - duck.z) <= step for ground in grounds)
