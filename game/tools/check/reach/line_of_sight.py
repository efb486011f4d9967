"""Works out from where a thing can be seen, and so be sprayed or joined."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from shapely import Point
from shapely.geometry.base import BaseGeometry

from game.tools.check.reach.squares import widened

_RAYS = 120
_MOST_EYES = 24
_EYE_SPACING = 90.0  # px
_TURNS = np.arange(_RAYS) * math.tau / _RAYS
_WAYS = np.stack([np.cos(_TURNS), np.sin(_TURNS)], 1)


def in_sight(shape: BaseGeometry, reach: float, walls: Iterable[BaseGeometry]) -> BaseGeometry:
    """Return the area within `reach` of the shape from which a straight line gets to it."""
    rings = shapely.get_rings(shapely.get_parts(shapely.get_parts(list(walls))))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    is_edge = ring[1:] == ring[:-1]
    starts, edges = corners[:-1][is_edge], np.diff(corners, axis=0)[is_edge]
    left, top, right, bottom = widened(shape.bounds, reach)
    ends = np.stack([starts, starts + edges])
    is_near = ((ends.max(0) >= (left, top)) & (ends.min(0) <= (right, bottom))).all(1)
    starts, edges = starts[is_near], edges[is_near]
    facing = np.outer(_WAYS[:, 0], edges[:, 1]) - np.outer(_WAYS[:, 1], edges[:, 0])
    fans = []
    for eye in _eyes(shape):
        to = starts - eye
        with np.errstate(divide="ignore", invalid="ignore"):
            distance = (to[:, 0] * edges[:, 1] - to[:, 1] * edges[:, 0]) / facing
            share = (np.outer(_WAYS[:, 1], to[:, 0]) - np.outer(_WAYS[:, 0], to[:, 1])) / facing
        hits = np.where((distance > 0) & (share >= 0) & (share <= 1), distance, np.inf)
        fans.append(shapely.Polygon(eye + _WAYS * np.maximum(hits.min(1, initial=reach), 0.5)[:, None]))
    return shapely.union_all(fans)


def _eyes(shape: BaseGeometry) -> np.ndarray:
    if isinstance(shape, Point):
        return shapely.get_coordinates(shape)
    edge = shapely.LineString(shapely.get_coordinates(shape.exterior if isinstance(shape, shapely.Polygon) else shape))
    count = min(_MOST_EYES, max(4, round(shapely.length(edge) / _EYE_SPACING)))
    return shapely.get_coordinates(shapely.line_interpolate_point(edge, np.arange(count) / count, normalized=True))
