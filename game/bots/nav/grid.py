"""The nav grid, which says how high the ground is, and what is in the way."""

import functools
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
import shapely
from shapely import Point

from game.bots.nav.lanes import Lanes
from game.content.level import SKY, Level, Slab
from game.core.command import Vec
from game.core.frame import Frame, ThingView
from game.core.registry import instances_in
from game.kinds.registry import KINDS

CELL = 32
Cell: TypeAlias = tuple[int, int]

_PATCH = 16  # cells a side, surveyed together when a search first gets there
_HOT_MARGIN = 20.0  # px


class Ground(NamedTuple):
    height: float  # SKY for a wall
    low: bool = False  # to be crawled through
    hot: bool = False
    firm: bool = True  # not on the very lip of a top
    mud: Vec | None = None  # in the way until that place is sprayed


WALL = Ground(SKY)


class Obstacle(NamedTuple):
    """What a thing makes of the ground: within `radius` of the place `at`, or else of the outline of a map object."""

    ground: Ground
    at: Vec | None = None
    radius: float = 0.0
    outline_of: int = 0


V = TypeVar("V", bound=ThingView)


@dataclass(frozen=True)
class ObstacleRule(Generic[V]):
    """Says what a kind puts on the grid. A plain round obstacle needs none, but only `Kind.obstacle_in`."""

    view: type[V]
    obstacles: Callable[[V, Level], Iterable[Obstacle]]


def _disc(thing: ThingView, level: Level) -> Iterator[Obstacle]:
    if thing.radius and thing.state in KINDS[thing.kind].obstacle_in:
        yield Obstacle(WALL, (thing.x, thing.y), thing.radius)


@functools.cache
def _obstacle_finders() -> dict[str, Callable[[Any, Level], Iterable[Obstacle]]]:
    discs = {name: _disc for name, kind in KINDS.items() if kind.obstacle_in}
    return discs | {rule.view.kind: rule.obstacles for rule in instances_in("game.bots.tasks", ObstacleRule)}


def cell_at(x: float, y: float) -> Cell:
    """Cells are centred on the middles and corners of tiles, so that a passage one tile wide has a row of them."""
    return round(x / CELL), round(y / CELL)


def middle(cell: Cell) -> tuple[float, float]:
    return cell[0] * CELL, cell[1] * CELL


class NavGrid:
    def __init__(self, level: Level) -> None:
        self._level, self._build = level, level.tables.tuning.duck
        self._slabs = shapely.STRtree([slab.outline for slab in level.slabs])
        self._hot = shapely.union_all([pool.outline for pool in level.pools if pool.look == "hot"]).buffer(_HOT_MARGIN)
        self._passing: list[Slab] = []
        self._obstacles: dict[Cell, Ground] = {}
        self._cells: dict[Cell, Ground] = {}
        self._finders = _obstacle_finders()
        self._seen: dict[Obstacle, list[Cell]] = {}
        self._lanes: dict[int, Lanes] = {}
        self.water = 0.0
        self.version = 0  # rises whenever the way may have changed
        self.surveys = 0  # how many patches it has measured, which is what takes the time

    def __getitem__(self, cell: Cell) -> Ground:
        if cell not in self._cells:
            self._survey(cell[0] // _PATCH * _PATCH, cell[1] // _PATCH * _PATCH)
        ground = self._cells[cell]
        obstacle = self._obstacles.get(cell)
        if obstacle is None or ground is WALL or (obstacle.hot and ground.height > obstacle.height):
            return ground
        return obstacle

    def height_at(self, place: Vec) -> float:
        return self[cell_at(*place)].height

    def look(self, frame: Frame) -> None:
        """Takes in the water's level, and the doors, mud and other things that stand in the way now."""
        seen = frozenset(
            obstacle
            for thing in frame.things.values()
            if thing.kind in self._finders
            for obstacle in self._finders[thing.kind](thing, self._level)
        )
        passing = [slab for number, slab in self._level.passing_slabs.items() if number in frame.things]
        if (passing, frame.water) != (self._passing, self.water):
            self._passing, self.water, self._cells = passing, frame.water, {}
        elif seen == self._seen.keys():
            return
        self._seen = {obstacle: self._seen.get(obstacle) or self._cells_of(obstacle) for obstacle in seen}
        self.version += 1
        self._obstacles = {}
        for obstacle in sorted(seen, key=lambda obstacle: (obstacle.ground.height, obstacle.ground.mud or (0, 0))):
            self._obstacles |= dict.fromkeys(self._seen[obstacle], obstacle.ground)

    def lanes(self, boat: int) -> Lanes:
        if boat not in self._lanes:
            self._lanes[boat] = Lanes(self._level, boat)
        return self._lanes[boat]

    def _cells_of(self, obstacle: Obstacle) -> list[Cell]:
        shape = Point(obstacle.at) if obstacle.at else self._level.objects[obstacle.outline_of].outline
        reach = obstacle.radius + self._build.radius
        left, top, right, bottom = shape.bounds
        x0, y0 = cell_at(max(0, left - reach), max(0, top - reach))  # all that is off the map is wall already
        x1, y1 = cell_at(min(self._level.width, right + reach), min(self._level.height, bottom + reach))
        if not (cells := [(x, y) for x in range(x0, x1 + 1) for y in range(y0, y1 + 1)]):
            return []
        close = shapely.dwithin(shape, shapely.points([middle(cell) for cell in cells]), reach)
        return [cell for cell, is_close in zip(cells, close, strict=True) if is_close]

    def _survey(self, left: int, top: int) -> None:
        self.surveys += 1
        cells = [(x, y) for x in range(left, left + _PATCH) for y in range(top, top + _PATCH)]
        xs, ys = np.array([middle(cell) for cell in cells]).T
        points, radius = shapely.points(xs, ys), self._build.radius
        patch = shapely.box(xs[0], ys[0], xs[-1], ys[-1]).buffer(2 * radius, join_style="mitre")
        inside = (
            (xs >= radius) & (xs <= self._level.width - radius) & (ys >= radius) & (ys <= self._level.height - radius)
        )
        height, low, firm = np.where(inside, self.water, SKY), np.zeros(len(cells), bool), np.ones(len(cells), bool)

        slabs = [self._level.slabs[index] for index in self._slabs.query(patch)] + self._passing
        for slab in sorted(slabs, key=lambda slab: slab.top):
            distance = shapely.distance(slab.outline.intersection(patch), points)
            touched = (distance < radius) & (height < slab.top)
            room = slab.bottom - height
            passes_under = (slab.bottom > self.water) & ((height == self.water) | (room >= self._build.crouched_height))
            low |= touched & passes_under & (room < self._build.height)
            on_top = touched & ~passes_under
            height[on_top], firm[on_top] = slab.top, distance[on_top] == 0
        hot = (height == self.water) & shapely.contains_xy(self._hot, xs, ys)
        for cell, *about in zip(cells, height.tolist(), low.tolist(), hot.tolist(), firm.tolist(), strict=True):
            self._cells[cell] = WALL if about[0] >= SKY else Ground(*about)


def grounds_between(grid: NavGrid, start: Vec, end: Vec, short_by: float = 0.0) -> Iterator[Ground]:
    length = math.dist(start, end)
    for step in range(CELL, int(length - short_by), CELL):
        share = step / length
        yield grid[cell_at(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)]
