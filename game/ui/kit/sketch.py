"""Small smooth drawings, made large and then shrunk."""

import itertools
import math
from collections.abc import Sequence

import pygame

from game.core.command import Vec
from game.gfx.pixels import resampled
from game.ui.kit.palette import Colour
from game.ui.kit.piece import Piece

OVERSAMPLE = 3


class Sketch:
    """A square canvas that runs from -1 to 1 each way. Soft edges fade toward `edge`, its outermost colour."""

    def __init__(self, side: int, edge: Colour) -> None:
        self._side = max(1, side)
        self._unit = self._side * OVERSAMPLE / 2
        self._canvas = pygame.Surface((self._side * OVERSAMPLE,) * 2, pygame.SRCALPHA)
        self._canvas.fill((*edge, 0))

    def disc(self, colour: Colour, centre: Vec, radius: float, thickness: float = 0.0) -> None:
        band = math.ceil(thickness * self._unit)
        pygame.draw.circle(self._canvas, colour, self._at(centre), radius * self._unit, band)

    def box(self, colour: Colour, corner: Vec, opposite: Vec, radius: float) -> None:
        rect = pygame.Rect(self._at(corner), self._at(opposite) - self._at(corner))
        pygame.draw.rect(self._canvas, colour, rect, border_radius=round(radius * self._unit))

    def line(self, colour: Colour, points: Sequence[Vec], radius: float) -> None:
        """Draw a stroke with round ends and joints."""
        for start, end in itertools.pairwise(map(self._at, points)):
            side = (end - start).rotate(90).normalize() * radius * self._unit
            pygame.draw.polygon(self._canvas, colour, [start + side, end + side, end - side, start - side])
        for point in points:
            self.disc(colour, point, radius)

    def blob(self, colour: Colour, points: Sequence[Vec], radius: float) -> None:
        """Draw a polygon, grown by `radius` so that its corners are round."""
        pygame.draw.polygon(self._canvas, colour, [self._at(point) for point in points])
        self.line(colour, [*points, points[0]], radius)

    def finish(self) -> Piece:
        return Piece.of(resampled(self._canvas, (self._side, self._side)))

    def _at(self, point: Vec) -> pygame.Vector2:
        return pygame.Vector2(point[0] + 1, point[1] + 1) * self._unit


def turned(points: Sequence[Vec], angle: float) -> list[Vec]:
    cos, sin = math.cos(angle), math.sin(angle)
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in points]
