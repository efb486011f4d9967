"""The costs that a bot steers a boat by: for each place on a course, how hard the best way on from there is."""

import itertools
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from game.content.level import Level
from game.kinds.boating.boat import BEAM, course_of
from game.kinds.boating.course import HOP_HEIGHT
from game.kinds.boating.stars import StarsProperties, stars_of
from game.kinds.scenery.prop import PROP
from game.kinds.switches.target import TARGET
from game.kinds.switches.wheel import WHEEL

ROW, LANE = 60.0, 30.0  # px along the course, and across it
_LEEWAY = 70.0  # px from an obstacle within which a lane is the worse for it
_BLOCKED, _TURN, _STAR = 60.0, 0.12, 1.2  # costs; a star's is a gain
_HOPPED = HOP_HEIGHT * 0.6  # px: a top up to this is hopped, not steered round


class Lanes:
    def __init__(self, level: Level, boat: int) -> None:
        self.curve, course = course_of(level, boat)
        room = (course.width / 2 - BEAM) // LANE
        self.asides: NDArray[np.float64] = np.arange(-room, room + 1) * LANE
        distances = np.arange(0, self.curve.length + ROW, ROW).tolist()
        middles, edges = (np.array([self.curve.at(distance, aside) for distance in distances]) for aside in (0, 1))
        spots = shapely.points(middles[:, None] + (edges - middles)[:, None] * self.asides[:, None])

        props = [o for o in level.objects.values() if o.kind in (PROP.name, TARGET.name, WHEEL.name)]
        posts = [o.outline.buffer(radius) for o in props if (radius := o.properties.role(level.tables).radius)]
        gaps = _gaps(spots, posts + [slab.outline for slab in level.slabs if slab.top > _HOPPED])
        self.hurdles: NDArray[np.bool_] = _gaps(spots, [s.outline for s in level.slabs if s.top <= _HOPPED]) < LANE
        strings = [(o, o.properties) for o in level.objects.values() if isinstance(o.properties, StarsProperties)]
        stars = [shapely.Point(x, y) for o, _ in strings for x, y, _ in stars_of(o)]
        self.prizes = [self.curve.nearest(*o.outline.centroid.coords[0]) for o, about in strings if about.do.steps]
        self.toll: NDArray[np.float64] = np.clip(1 - (gaps - BEAM) / _LEEWAY, 0, None) ** 2 * 4 + _BLOCKED * (
            gaps < BEAM
        )
        self.toll += np.abs(self.asides) / 4000 - _STAR * np.clip(1 - _gaps(spots, stars) / (3 * LANE), 0, 1)
        self.ahead = self.toll.copy()
        for row in range(len(distances) - 2, -1, -1):
            self.ahead[row] += _best_of_neighbours(self.ahead[row + 1])

    def row_at(self, distance: float) -> int:
        return min(len(self.toll) - 1, max(0, round(distance / ROW)))

    def lane_at(self, aside: float) -> int:
        return int(np.abs(self.asides - aside).argmin())


def _gaps(spots: NDArray[np.object_], shapes: Sequence[shapely.Geometry]) -> NDArray[np.float64]:
    """Returns the distance from each spot to the nearest shape, as far as that matters."""
    gaps = np.full(spots.size, np.inf)
    # A bank is one shape with thousands of corners: measuring to its sides one by one is far quicker.
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(np.array(shapes, object))))
    sides = [shapely.LineString(ends) for ring in rings for ends in itertools.pairwise(ring.tolist())]
    dots = [shape for shape in shapes if isinstance(shape, shapely.Point)]
    found, distances = shapely.STRtree(sides + dots).query_nearest(spots.ravel(), BEAM + _LEEWAY, return_distance=True)
    gaps[found[0]] = distances
    gaps[shapely.STRtree(spots.ravel()).query(np.array(shapes, object), "contains")[1]] = 0
    return gaps.reshape(spots.shape)


def _best_of_neighbours(costs: NDArray[np.float64]) -> NDArray[np.float64]:
    """A boat crosses at most one lane in a row."""
    turning = np.pad(costs + _TURN, 1, constant_values=np.inf)
    return np.minimum(costs, np.minimum(turning[:-2], turning[2:]))
