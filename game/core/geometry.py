"""A little geometry on the ground plane."""

import math
from collections.abc import Iterator
from typing import Protocol, TypeAlias

import shapely
from shapely import Polygon

from game.core.command import Vec
from game.core.maths import hop

_SMALL_PIECE = 256.0  # px: triangles cut from a piece this size stay compact, so that a query meets few of them

Spot: TypeAlias = tuple[float, float, float]


class Located(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


def apart(a: Located, b: Located) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def bearing(source: Located, target: Located) -> float:
    return math.atan2(target.y - source.y, target.x - source.x)


def along(source: Located, angle: float, distance: float) -> Vec:
    return source.x + math.cos(angle) * distance, source.y + math.sin(angle) * distance


def turn_between(angle: float, goal: float) -> float:
    return math.remainder(goal - angle, math.tau)


def turned(angle: float, goal: float, most: float) -> float:
    turn = math.remainder(goal - angle, math.tau)
    return math.remainder(angle + (most if turn > most else -most if turn < -most else turn), math.tau)


def approached(point: Vec, goal: Vec, most: float) -> Vec:
    dx, dy = goal[0] - point[0], goal[1] - point[1]
    if (distance := math.hypot(dx, dy)) <= most:
        return goal
    return point[0] + dx * most / distance, point[1] + dy * most / distance


def convex_pieces(area: Polygon) -> Iterator[list[Vec]]:
    """Cut an area into convex polygons, as pymunk takes no others."""
    left, top, right, bottom = area.bounds
    if area.convex_hull.area - area.area < 0.01:
        yield _corners(area)
    elif max(right - left, bottom - top) <= _SMALL_PIECE:
        yield from map(_corners, shapely.get_parts(shapely.constrained_delaunay_triangles(area)))
    else:
        if right - left > bottom - top:
            halves = (left, top, (left + right) / 2, bottom), ((left + right) / 2, top, right, bottom)
        else:
            halves = (left, top, right, (top + bottom) / 2), (left, (top + bottom) / 2, right, bottom)
        for half in halves:
            for part in shapely.get_parts(area.intersection(shapely.box(*half))):
                if isinstance(part, Polygon) and part.area > 0.01:
                    yield from convex_pieces(part)


def _corners(piece: Polygon) -> list[Vec]:
    return [(x, y) for x, y in shapely.get_coordinates(piece)[:-1].tolist()]


def on_arc(start: Spot, end: Spot, rise: float, share: float) -> Spot:
    """Return the point at `share` of the way along an arc that is `rise` above the straight line half way."""
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z + hop(rise, share)
