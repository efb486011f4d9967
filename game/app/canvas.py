"""Presents the window as screens see it: 1920x1080 units in the middle of it, whatever its size and shape."""

from dataclasses import dataclass

import pygame

from game.core.command import Vec
from game.core.maths import clamp
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import back_out

ARRIVAL = 0.4  # seconds
RISE = 46


@dataclass(frozen=True)
class Canvas:
    """Places pieces in units where x is 0 in the middle, and y runs from 0 at the top to 1080."""

    surface: pygame.Surface
    kit: Kit

    def at(self, x: float, y: float) -> Vec:
        return self.surface.width / 2 + x * self.kit.scale, self.surface.height / 2 + (y - 540) * self.kit.scale

    def corner(self, side: int) -> Vec:
        """Returns a point just inside the window's own bottom left (-1) or bottom right (1)."""
        middle = self.surface.width / 2
        return middle + side * (middle - self.kit.px(40)), self.surface.height - self.kit.px(70)

    def put(self, piece: Piece, x: float, y: float, alpha: float = 1.0, zoom: float = 1.0) -> pygame.Rect:
        return piece.draw(self.surface, alpha, zoom, center=self.at(x, y))

    def bring(self, piece: Piece, x: float, y: float, seconds: float) -> pygame.Rect:
        """Bobs a piece up into place. It is hidden until `seconds` passes 0."""
        return self.put(piece, x, y + sunk(seconds), faded_in(seconds))


def sunk(seconds: float) -> float:
    """Returns how far below its place something still is, this long into its arrival."""
    return RISE * (1 - back_out(seconds / ARRIVAL))


def faded_in(seconds: float) -> float:
    return clamp(seconds / (ARRIVAL / 3))
