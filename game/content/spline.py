"""A polyline from Tiled, smoothed into a curve that is measured by distance along it."""

import bisect
import functools
import math
from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString

from game.content.level import MapObject
from game.content.properties import Properties
from game.core.command import Vec
from game.core.maths import clamp

_STEPS = 16  # straight pieces from one of the designer's points to the next
_SAME_POINT = 0.01  # px


class Spline:
    """A centripetal Catmull-Rom curve: it passes through every point, and ties no loop where they are uneven.

    `aside` is px to the right of someone travelling along it. Past either end it carries straight on.
    """

    def __init__(self, points: Iterable[Vec]) -> None:
        distinct: list[Vec] = []
        for point in points:
            if not distinct or math.dist(distinct[-1], point) > _SAME_POINT:
                distinct.append(point)
        if len(distinct) < 2:
            raise ValueError("a course needs at least two different points.")
        curve = _smoothed(np.array(distinct, float))
        steps, tangents = np.diff(curve, axis=0), np.gradient(curve, axis=0)
        self.line = LineString(curve)
        self._points: list[list[float]] = curve.tolist()
        self._distances: list[float] = [0.0, *np.hypot(*steps.T).cumsum().tolist()]
        self._headings: list[float] = np.unwrap(np.arctan2(tangents[:, 1], tangents[:, 0])).tolist()
        self.length = self._distances[-1]

    def at(self, distance: float, aside: float = 0.0) -> Vec:
        piece, share = self._piece(distance)
        (x0, y0), (x1, y1) = self._points[piece : piece + 2]
        heading = self.heading(distance)
        return x0 + (x1 - x0) * share - math.sin(heading) * aside, y0 + (y1 - y0) * share + math.cos(heading) * aside

    def heading(self, distance: float) -> float:
        """Return the direction in radians. It never jumps, so round a long bend it may pass a whole turn."""
        piece, share = self._piece(distance)
        first, second = self._headings[piece : piece + 2]
        return first + (second - first) * clamp(share)

    def nearest(self, x: float, y: float) -> float:
        """Return the distance along the curve of its point nearest to a place. This searches the whole curve."""
        return float(shapely.line_locate_point(self.line, shapely.Point(x, y)))

    def locate(self, x: float, y: float) -> tuple[float, float]:
        """Return the `distance` and `aside` of a place."""
        distance = self.nearest(x, y)
        (near_x, near_y), heading = self.at(distance), self.heading(distance)
        side = (y - near_y) * math.cos(heading) - (x - near_x) * math.sin(heading)
        return distance, math.copysign(math.hypot(x - near_x, y - near_y), side)

    def _piece(self, distance: float) -> tuple[int, float]:
        piece = bisect.bisect(self._distances, distance, 1, len(self._distances) - 1) - 1
        start, end = self._distances[piece : piece + 2]
        return piece, (distance - start) / (end - start)


def _smoothed(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return points on the curve. Each span is a Hermite cubic, whose tangents weigh its neighbours by their lengths'
    roots.
    """
    chords = np.diff(points, axis=0)
    spans = np.sqrt(np.hypot(*chords.T))[:, None]
    slopes = chords / spans
    inner = (slopes[:-1] * spans[1:] + slopes[1:] * spans[:-1]) / (spans[:-1] + spans[1:])
    tangents = np.concatenate([slopes[:1], inner, slopes[-1:]])
    t = (np.arange(_STEPS) / _STEPS)[:, None, None]
    bulge = (tangents[:-1] * (1 - t) - tangents[1:] * t) * spans * t * (1 - t)
    curve = points[:-1] + chords * t * t * (3 - 2 * t) + bulge
    return np.concatenate([curve.transpose(1, 0, 2).reshape(-1, 2), points[-1:]])


@functools.lru_cache(256)
def curve_of(placed: MapObject[Properties]) -> Spline:
    """Return the curve of a polyline. It is made once, and shared by the rules, the drawing and the bots."""
    assert isinstance(placed.outline, shapely.LineString)
    return Spline((x, y) for x, y in shapely.get_coordinates(placed.outline).tolist())
