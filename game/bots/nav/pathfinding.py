"""Finds a path across the nav grid with A*, judging every jump by the measured envelope."""

import heapq
import math
from collections.abc import Generator, Iterator
from typing import NamedTuple, Self, TypeAlias

from game.bots.nav.grid import CELL, WALL, Cell, NavGrid, cell_at, middle
from game.content.level import Level
from game.core.command import Vec

Search: TypeAlias = Generator[None, None, list[Cell]]

_PAUSE_EVERY = 20  # cells between the pauses of a search
_WAYS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
_MOST_CELLS = 30_000
_GREED = 1.3  # a slightly longer way is fine if it is found much sooner
_CAUTION = 0.8  # share of a flutter's length that a bot relies on
_CLEARANCE = 2  # px by which a jump must clear a top


class JumpLimits(NamedTuple):
    """What a bot trusts its duck to do, in px."""

    step: float
    jump: float
    high_jump: float
    gap: float

    @classmethod
    def of(cls, level: Level, *, burdened: bool) -> Self:
        jumps, step = level.jumps, level.tables.tuning.duck.step
        assert jumps, "bots need a level from open_level, which measures its jumps"
        hop, jump, high_jump = (int(it.rise) - _CLEARANCE for it in (jumps.hop, jumps.jump, jumps.high_jump))
        return cls(step, hop, hop, 0) if burdened else cls(step, jump, high_jump, jumps.flutter.length * _CAUTION)


def find_path(grid: NavGrid, limits: JumpLimits, start: Cell, goal: Vec, within: float) -> Search:
    """Returns the cells to the goal or, if there is no way yet, to the nearest place there is a way to.

    It pauses often, so that a search can be spread over many ticks.
    """

    def remaining(cell: Cell) -> float:
        return max(0.0, math.dist(middle(cell), goal) - within)

    came_from, costs = {start: start}, {start: 0.0}
    frontier, nearest, done = [(0.0, start)], start, set[Cell]()
    while frontier and len(done) < _MOST_CELLS:
        _, cell = heapq.heappop(frontier)
        if cell in done:
            continue
        done.add(cell)
        if len(done) % _PAUSE_EVERY == 0:
            yield
        if remaining(cell) < remaining(nearest):
            nearest = cell
        if remaining(cell) == 0 or cell == cell_at(*goal):
            nearest = cell
            break
        for following, price in _moves(grid, limits, cell):
            if (cost := costs[cell] + price) < costs.get(following, math.inf):
                came_from[following], costs[following] = cell, cost
                heapq.heappush(frontier, (cost + remaining(following) * _GREED, following))
    path = [nearest]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def _moves(grid: NavGrid, limits: JumpLimits, cell: Cell) -> Iterator[tuple[Cell, float]]:
    here = grid[cell]
    for dx, dy in _WAYS:
        following, length = (cell[0] + dx, cell[1] + dy), CELL * math.hypot(dx, dy)
        there = grid[following]
        rise = there.height - here.height
        if there is WALL or rise > limits.high_jump or (rise > limits.step and (here.low or (dx and dy))):
            continue
        if dx and dy and WALL in (grid[cell[0] + dx, cell[1]], grid[cell[0], cell[1] + dy]):
            continue
        if here.firm and not here.hot and (there.hot or not there.firm):
            yield from _leap(grid, limits, cell, (dx, dy))
        if not there.hot:
            effort = 6 if there.mud else 2 if there.low or not there.firm else 1
            yield following, length * effort + (3 * CELL if rise > limits.step else 0)


def _leap(grid: NavGrid, limits: JumpLimits, cell: Cell, way: Cell) -> Iterator[tuple[Cell, float]]:
    """Yields the leap over hot water to the first firm ground that way."""
    height, length, crosses = grid[cell].height, CELL * math.hypot(*way), False
    for count in range(1, int(limits.gap / length) + 1):
        there = grid[landing := (cell[0] + way[0] * count, cell[1] + way[1] * count)]
        if there.height > height + limits.jump / 2 + limits.step:
            return
        crosses |= there.hot
        if there.firm and not there.hot:
            if crosses:
                yield landing, count * length * (1 + count / 8)
            return
