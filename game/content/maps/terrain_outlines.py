"""Turns painted tiles into smooth outlines that show no grid."""

from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon

from game.core.command import Vec

_SMALLEST_RELAXED = 12  # cell edges: a smaller island would shrink to nothing
_OVERHANG = 3  # tiles by which terrain at the map's edge runs on under the rim, so that its corners stay square


def outlines(cells: NDArray[np.bool_], offset: Vec, cell: Vec, *, is_square: bool) -> list[Polygon]:
    """Return the painted areas, with their corners rounded and their staircases made slopes unless `is_square`."""
    edges = np.diff(np.pad(np.pad(cells, _OVERHANG, mode="edge"), ((0, 0), (1, 1))).astype(np.int8), axis=1)
    (row, first), (_, last) = np.nonzero(edges == 1), np.nonzero(edges == -1)
    runs = shapely.box(first, row, last, row + 1)
    origin = np.array(offset) - _OVERHANG * np.array(cell)
    shaped = np.asarray if is_square else _rounded
    smoothed = []
    for area in shapely.get_parts(shapely.segmentize(shapely.union_all(runs), 1)):
        shell, *holes = (shaped(shapely.get_coordinates(ring)[:-1]) * cell + origin for ring in shapely.get_rings(area))
        smoothed.append(cast(Polygon, Polygon(shell, holes).simplify(0.5)))
    return smoothed


def _rounded(corners: NDArray[np.float64]) -> NDArray[np.float64]:
    """Join the middles of the cell edges, relax them, then cut each corner twice (Chaikin's method)."""
    points = (corners + np.roll(corners, -1, axis=0)) / 2
    if len(points) >= _SMALLEST_RELAXED:
        points = (np.roll(points, 1, axis=0) + 2 * points + np.roll(points, -1, axis=0)) / 4
    for _ in range(2):
        following = np.roll(points, -1, axis=0)
        points = np.stack([0.75 * points + 0.25 * following, 0.25 * points + 0.75 * following], 1).reshape(-1, 2)
    return points
