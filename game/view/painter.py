"""Paints coats of pictures, one over another, a strip of the view at a time.

Memory is the bottleneck of a frame. A strip is small enough to stay in the processor's cache while every coat goes on,
so the screen is written once and never read.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Rect

from game.command import Vec

STRIP = 128  # rows; a whole number of them make a chunk

Placement = tuple[pygame.Surface, Rect]  # a picture and where it goes, in tub pixels


def at(image: pygame.Surface, corner: Vec) -> Placement:
    return image, Rect(corner, image.size)


class Coat:
    """Pictures that blend in one way, from the bottom up."""

    def __init__(self, placements: list[Placement], flags: int = 0) -> None:
        self.placements, self.flags = placements, flags
        self.rects = list(map(itemgetter(1), placements))


class Job(NamedTuple):
    """`surface` is to show `view`, a rectangle of tub pixels of the same size. The coats must cover it."""

    surface: pygame.Surface
    view: Rect
    coats: Sequence[Coat]


class Painter:
    def __init__(self, period: int) -> None:
        """The caustics repeat after `period` rows, and strips that get the same part of them follow one another."""
        self._period = period
        self._canvas = pygame.Surface((0, 0))

    def paint(self, jobs: Sequence[Job]) -> None:
        width = max(job.view.width for job in jobs)
        if self._canvas.width < width:
            self._canvas = pygame.Surface((width + -width % 4, STRIP), 0, 32)  # aligned rows are copied faster
        canvas = self._canvas
        strips = [
            (top, job) for job in jobs for top in range(job.view.top - job.view.top % STRIP, job.view.bottom, STRIP)
        ]
        for top, (surface, view, coats) in sorted(strips, key=lambda strip: strip[0] % self._period):
            strip = view.clip(view.x, top, view.width, STRIP)
            area, shift = Rect((0, 0), strip.size), (-strip.x, -strip.y)
            canvas.set_clip(area)
            for coat in coats:
                if found := strip.collidelistall(coat.rects):
                    placements = map(coat.placements.__getitem__, found)
                    canvas.fblits([(image, rect.move(shift)) for image, rect in placements], coat.flags)
            surface.blit(canvas, (0, strip.y - view.y), area)
