"""Paints coats of pictures, one over another, a strip of the view at a time.

Memory is the bottleneck of a frame. A strip is small enough to stay in the processor's cache while every coat goes on,
so the screen is written once and never read.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import pygame
from pygame import Rect

from game.command import Vec

STRIP = 128  # rows; a whole number of them make a chunk

Placement = tuple[pygame.Surface, Vec]  # a picture and its top left, in tub pixels


class Coat(NamedTuple):
    """Pictures that blend in one way, from the bottom up."""

    images: list[pygame.Surface]
    places: list[Rect]  # in tub pixels
    flags: int = 0

    @classmethod
    def of(cls, placements: list[Placement], flags: int = 0) -> Self:
        return cls(
            [image for image, _ in placements], [Rect(corner, image.size) for image, corner in placements], flags
        )


class Painter:
    def __init__(self) -> None:
        self._canvas = pygame.Surface((0, 0))

    def paint(self, surface: pygame.Surface, window: Rect, view: Rect, coats: Sequence[Coat]) -> None:
        """The rectangle `window` of `surface` shows `view`, a rectangle of tub pixels. The coats must cover it."""
        if self._canvas.width != view.width:
            self._canvas = pygame.Surface((view.width, STRIP), 0, 32)
        canvas, coats = self._canvas, [coat for coat in coats if coat.images]
        for top in range(view.top - view.top % STRIP, view.bottom, STRIP):
            strip = view.clip(view.x, top, view.width, STRIP)
            area, shift = Rect((0, 0), strip.size), (-strip.x, -strip.y)
            canvas.set_clip(area)
            for images, places, flags in coats:
                canvas.fblits([(images[n], places[n].move(shift)) for n in strip.collidelistall(places)], flags)
            surface.blit(canvas, (window.x, window.y + strip.y - view.y), area)
