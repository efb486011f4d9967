"""Divides the map into squares, so that every query is a local one and the work grows with the map's area."""

import itertools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Generic, TypeAlias, TypeVar

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

SIDE = 1024  # px

Square: TypeAlias = tuple[int, int]
Bounds: TypeAlias = tuple[float, float, float, float]
T = TypeVar("T")


def widened(bounds: Bounds, margin: float) -> Bounds:
    return bounds[0] - margin, bounds[1] - margin, bounds[2] + margin, bounds[3] + margin


def overlap(a: Bounds, b: Bounds) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def bounds_of(square: Square) -> Bounds:
    return square[0] * SIDE, square[1] * SIDE, (square[0] + 1) * SIDE, (square[1] + 1) * SIDE


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area > 0.01]


class Squares:
    def __init__(self, width: float, height: float) -> None:
        self._counts = math.ceil(width / SIDE), math.ceil(height / SIDE)

    def under(self, bounds: Bounds) -> Iterable[Square]:
        return itertools.product(*self._spans(bounds))

    def diced(self, shape: BaseGeometry, margin: float) -> Iterator[tuple[Square, BaseGeometry]]:
        """Yield the part of a shape in and around each square. Halving keeps a long coast from being cut once a
        square.
        """
        return _diced(shape, *self._spans(widened(shape.bounds, margin)), margin)

    def _spans(self, bounds: Bounds) -> tuple[range, range]:
        columns, rows = (
            range(max(0, int(bounds[axis] // SIDE)), min(count, int(bounds[axis + 2] // SIDE) + 1))
            for axis, count in enumerate(self._counts)
        )
        return columns, rows


def _diced(shape: BaseGeometry, columns: range, rows: range, margin: float) -> Iterator[tuple[Square, BaseGeometry]]:
    if not (columns and rows):
        return
    window = widened((columns.start * SIDE, rows.start * SIDE, columns.stop * SIDE, rows.stop * SIDE), margin)
    if (shape := shapely.intersection(shape, shapely.box(*window))).is_empty:
        return
    if len(columns) == len(rows) == 1:
        yield (columns[0], rows[0]), shape
    elif len(columns) > len(rows):
        for half in (columns[: len(columns) // 2], columns[len(columns) // 2 :]):
            yield from _diced(shape, half, rows, margin)
    else:
        for half in (rows[: len(rows) // 2], rows[len(rows) // 2 :]):
            yield from _diced(shape, columns, half, margin)


class SpatialIndex(Generic[T]):
    """A spatial index, which finds things by their bounds."""

    def __init__(self, squares: Squares) -> None:
        self._squares = squares
        self._by_square: defaultdict[Square, dict[T, Bounds]] = defaultdict(dict)

    def insert(self, thing: T, bounds: Bounds) -> None:
        for square in self._squares.under(bounds):
            self._by_square[square][thing] = bounds

    def remove(self, thing: T, bounds: Bounds) -> None:
        for square in self._squares.under(bounds):
            self._by_square[square].pop(thing, None)

    def within(self, bounds: Bounds) -> list[T]:
        left, top, right, bottom = bounds
        found = {
            thing: None
            for square in self._squares.under(bounds)
            for thing, (west, north, east, south) in self._by_square.get(square, {}).items()
            if west <= right and left <= east and north <= bottom and top <= south
        }
        return list(found)
