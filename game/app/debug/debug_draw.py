"""Draws lines and labels at places on the map, in one player's half."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
import pygame
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from game.app.canvas import Canvas
from game.core.command import Player, Vec
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.letters import letters
from game.ui.kit.palette import Colour
from game.view.world_renderer import WorldRenderer

NIGHT: Colour = (18, 26, 52)
MARGIN = 400  # map px beyond the half in which a tall thing may still show
LABEL_SIZE = 19


class DebugDraw:
    """Draws for one half.

    Labels go on last, over every line. The first to ask for a place has it, and the rest move down or give way.
    """

    def __init__(self, canvas: Canvas, renderer: WorldRenderer, player: Player, taken: Iterable[pygame.Rect]) -> None:
        self.player = player
        self.kit = canvas.kit
        self._surface = canvas.surface
        self._half, self._scale = renderer.half(player), renderer.scale_in(player)
        self._origin = np.array(renderer.to_screen(player, 0, 0, 0))
        corners = (np.array([self._half.topleft, self._half.bottomright]) - self._origin) / self._scale
        self.view: tuple[float, ...] = tuple(corners.ravel().tolist())  # left, top, right and bottom, on the map
        self._taken = list(taken)
        self._labels: list[tuple[Piece, pygame.Rect]] = []

    def __enter__(self) -> Self:
        self._surface.set_clip(self._half)
        return self

    def __exit__(self, *_: object) -> None:
        for piece, rect in self._labels:
            piece.draw(self._surface, topleft=rect.topleft)
        self._surface.set_clip(None)

    def sees(self, bounds: Sequence[float]) -> bool:
        left, top, right, bottom = self.view
        return bounds[0] < right and bounds[2] > left and bounds[1] < bottom + MARGIN and bounds[3] > top

    def line(self, points: ArrayLike, z: float, colour: Colour, *, faint: bool = False) -> None:
        pixels = ((np.asarray(points) - (0, z)) * self._scale + self._origin).tolist()
        width = self.kit.thick(1.5 if faint else 3)
        if not faint:  # a dark edge, so that it shows on foam and on water alike
            pygame.draw.lines(self._surface, NIGHT, False, pixels, width + 2)
        pygame.draw.lines(self._surface, colour, False, pixels, width)

    def outline(self, shape: BaseGeometry, z: float, colour: Colour, *, faint: bool = False) -> None:
        left, top, right, bottom = self.view
        edges = shape.boundary if shape.area else shape
        for part in shapely.get_parts(shapely.clip_by_rect(edges, left, top + z, right, bottom + z)):
            if len(points := shapely.get_coordinates(part)) > 1:
                self.line(points, z, colour, faint=faint)

    def circle(self, centre: Vec, radius: float, z: float, colour: Colour, *, faint: bool = False) -> None:
        angles = np.linspace(0, 2 * np.pi, 16 + min(80, int(radius / 5)))
        self.line(np.column_stack([np.cos(angles), np.sin(angles)]) * radius + centre, z, colour, faint=faint)

    def dot(self, place: Vec, z: float, colour: Colour) -> None:
        pygame.draw.aacircle(self._surface, NIGHT, self._pixel(place, z), self.kit.thick(8))
        pygame.draw.aacircle(self._surface, colour, self._pixel(place, z), self.kit.thick(6))

    def keep_clear(self, place: Vec, z: float, radius: float) -> None:
        side = 2 * radius * self._scale
        self._taken.append(pygame.Rect(0, 0, side, side).move_to(center=self._pixel(place, z)))

    def label(self, text: str, place: Vec, z: float, colour: Colour) -> None:
        if not self._half.collidepoint(pixel := self._pixel(place, z)):
            return
        piece = tag(self.kit, text, colour)
        for step in (0, 1, -1, 2, 3):
            rect = piece.rect(center=(pixel[0], pixel[1] + step * (piece.height + 1))).clamp(self._half)
            if rect.collidelist(self._taken) < 0:
                self._taken.append(rect)
                self._labels.append((piece, rect))
                return

    def _pixel(self, place: Vec, z: float) -> Vec:
        return place[0] * self._scale + self._origin[0], (place[1] - z) * self._scale + self._origin[1]


@cached
def lettering(kit: Kit, text: str, colour: Colour, size: float = LABEL_SIZE) -> Piece:
    """Returns one plain line of text, which is quicker to set than the kit's and never too small to read."""
    return letters(text.replace("\0", ""), max(12, kit.px(size)), colour)


@cached
def tag(kit: Kit, text: str, colour: Colour) -> Piece:
    words = lettering(kit, text[:60], colour)
    return centred(slate(words.width + kit.px(16), words.height + kit.px(4), kit.px(9)), words)


@cached
def slate(width: int, height: int, radius: int) -> Piece:
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    pygame.draw.rect(image, (*NIGHT, 222), image.get_rect(), border_radius=radius)
    return Piece.of(image)
