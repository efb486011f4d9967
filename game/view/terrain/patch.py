"""A rectangle of pixels that knows where on the map it lies."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.core.command import Vec
from game.gfx.cache import cached
from game.gfx.pixels import Field

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]  # work that pauses often, so that it can be spread over frames

EDGES_AT_ONCE = 48


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as done:
            result: T = done.value
            return result


@dataclass(frozen=True)
class Patch:
    """Smooth things are worked out on a grid of knots, `step` pixels apart, and then spread over the pixels."""

    rect: pygame.Rect  # in tub pixels: map px times the scale
    scale: float
    step: int = 4

    def pixels(self) -> tuple[Field, Field]:
        """Map coordinates, as a row of x and a column of y."""
        return self._places(self.rect.width, self.rect.height, 1)

    def knots(self) -> tuple[Field, Field]:
        return self._places(-(-self.rect.width // self.step) + 1, -(-self.rect.height // self.step) + 1, self.step)

    def spread(self, knots: Field) -> Field:
        share = np.arange(self.step, dtype=np.float32) / self.step
        wide = (knots[:, :-1, None] + np.diff(knots)[:, :, None] * share).reshape(len(knots), -1)
        wide = wide[:, : self.rect.width]
        full = wide[:-1, None] + np.diff(wide, axis=0)[:, None] * share[:, None]
        return full.reshape(-1, self.rect.width)[: self.rect.height]

    def area(self, margin: float = 0) -> tuple[float, float, float, float]:
        """Its bounds on the map."""
        left, top, right, bottom = (edge / self.scale for edge in (*self.rect.topleft, *self.rect.bottomright))
        return left - margin, top - margin, right + margin, bottom + margin

    def near(self, shape: BaseGeometry, margin: float) -> BaseGeometry:
        """The part of `shape` that matters here. The quicker `clip_by_rect` now and then turns a shape inside out."""
        return shapely.intersection(shape, shapely.box(*self.area(margin)))

    def is_near(self, shape: BaseGeometry, margin: float) -> bool:
        """Say whether any edge of `shape` may come within `margin`."""
        return bool(len(self.edges_near(shape, margin)[0]))

    def edges_near(self, shape: BaseGeometry, margin: float) -> tuple[Field, Field]:
        """Return the starts and the ends of the edges that may come within `margin`, each as rows of x and y."""
        edges, area = _edges_of(shape).T, self.area(margin + self.step / self.scale)
        starts, ends = edges[:, :2], edges[:, 2:]
        near = ((np.maximum(starts, ends) > area[:2]) & (np.minimum(starts, ends) < area[2:])).all(1)
        return starts[near], ends[near]

    def inset(self, shape: BaseGeometry, reach: float, shift: Vec = (0, 0)) -> Field:
        """How far each knot lies inside `shape` moved by `shift`, in map px: negative outside, and within `reach`."""
        x, y = (places - np.float32(way) for places, way in zip(self.knots(), shift, strict=True))
        edges = _edges_of(shape)
        low, high = np.minimum(edges[:2], edges[2:]), np.maximum(edges[:2], edges[2:])
        matters = (high[1] > y[0] - reach) & (low[1] < y[-1] + reach) & (low[0] < x[0, -1] + reach)
        is_near = matters & (high[0] > x[0, 0] - reach)
        nearest = np.full((y.size, x.size), reach**2, np.float32)
        # A knot is inside if an odd number of edges cross its row to the west. Those far off cross for the whole row.
        inside = np.zeros(nearest.shape, bool)
        inside ^= np.logical_xor.reduce(edges[1::2, matters & ~is_near].reshape(-1, 1, 1) > y)
        edges = edges[:, is_near]
        for first in range(0, edges.shape[1], EDGES_AT_ONCE):
            start_x, start_y, end_x, end_y = edges[:, first : first + EDGES_AT_ONCE, None, None]
            run, rise = end_x - start_x, end_y - start_y
            dx, dy = x - start_x, y - start_y
            squared = run * run + rise * rise + 1e-9
            along = dx * (run / squared) + dy * (rise / squared)
            along.clip(0, 1, out=along)
            off_x, off_y = dx - along * run, dy - along * rise
            np.minimum(nearest, (off_x * off_x + off_y * off_y).min(0), out=nearest)
            spans_row = (start_y > y) != (end_y > y)
            crossing = np.where(spans_row, dy * run / np.where(rise == 0, 1, rise), np.inf)
            inside ^= np.logical_xor.reduce(dx > crossing, axis=0)
        distance = np.sqrt(nearest)
        return np.where(inside, distance, -distance)

    def _places(self, columns: int, rows: int, step: int) -> tuple[Field, Field]:
        x = (self.rect.left + 0.5 + np.arange(columns) * step) / self.scale
        y = (self.rect.top + 0.5 + np.arange(rows) * step) / self.scale
        return x.astype(np.float32)[None], y.astype(np.float32)[:, None]


@cached
def _edges_of(shape: BaseGeometry) -> Field:
    """As rows of x and y at the start, and x and y at the end."""
    corners, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(shape)), return_index=True)
    return np.hstack([corners[:-1], corners[1:]])[ring[:-1] == ring[1:]].T.astype(np.float32, order="C")
