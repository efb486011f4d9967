"""A pane in front of the tub, for the HUD."""

import pygame
from pygame import Rect

from game.gfx.pixels import Size
from game.gfx.strip_blitter import Placement


class OverlayList:
    """Takes blits as a Surface does, and keeps them for the Painter, whose strips take them faster than the screen."""

    def __init__(self, size: Size) -> None:
        self.width, self.height = size
        self.placements: list[Placement] = []  # in screen pixels
        self._clip = Rect((0, 0), size)

    def get_clip(self) -> Rect:
        return self._clip

    def set_clip(self, clip: Rect) -> None:
        self._clip = clip

    def blit(self, image: pygame.Surface, corner: Size) -> None:
        """`image` must stay as it is until the picture is painted."""
        whole = Rect(corner, image.size)
        if shown := whole.clip(self._clip):
            part = image if shown == whole else image.subsurface(shown.move(-whole.x, -whole.y))
            self.placements.append((part, shown))

    def moved(self, across: int, down: int) -> list[Placement]:
        return [(image, rect.move(across, down)) for image, rect in self.placements]


DrawTarget = pygame.Surface | OverlayList
