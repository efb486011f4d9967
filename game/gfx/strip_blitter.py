"""Paints layers of pictures, one over another, a strip of the view at a time.

Memory is the bottleneck of a frame. A strip is small enough to stay in the processor's cache while every layer goes on,
so the screen is written once and never read.
"""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

import pygame
from pygame import Rect

STRIP = 128  # rows, or thereabouts
ROOMY = 3  # times as wide as the view is the canvas: enough for a half that merges and zooms out

Placement = tuple[pygame.Surface, Rect]  # a picture and where it goes, in tub pixels
_RECT = itemgetter(1)


def at(image: pygame.Surface, corner: tuple[float, float]) -> Placement:
    return image, Rect(corner, image.size)


class BlitLayer:
    """Pictures that blend in one way, from the bottom up."""

    def __init__(self, placements: list[Placement], flags: int = 0) -> None:
        self.placements, self.flags = placements, flags
        self.rects = list(map(_RECT, placements))

    def touching(self, area: Rect) -> Iterator[Placement]:
        return map(self.placements.__getitem__, area.collidelistall(self.rects))


class BlitJob(NamedTuple):
    """`surface` is to show `view`, a rectangle of tub pixels of the same size. The beds and layers must cover it."""

    surface: pygame.Surface
    view: Rect
    beds: BlitLayer
    layers: Sequence[BlitLayer]


class LightTile(NamedTuple):
    """A tile that is added to the beds. It is a whole number of strips tall, and has one byte a pixel."""

    tile: pygame.Surface
    strips: int
    shade: tuple[int, ...] | None = None  # multiplies the beds first


class StripBlitter:
    def __init__(self) -> None:
        self._canvas = self._band = pygame.Surface((0, 0))

    def paint(self, jobs: Sequence[BlitJob], light: LightTile) -> None:
        width, rows = max(job.view.width for job in jobs), light.tile.height // light.strips
        if self._canvas.width < width or self._band.size != (light.tile.width, rows):
            # Aligned rows are copied faster.
            # It has room for a zoom, because SDL encodes each RLE picture afresh when it is blitted to another surface.
            self._canvas = pygame.Surface((ROOMY * (width + -width % 4), rows), 0, 32)
            self._band = pygame.Surface((light.tile.width, rows), 0, 32)
        # Strips that get the same band of the light follow one another, while that is in the cache too.
        for band in range(0, light.tile.height, rows):
            self._band.blit(light.tile, (0, -band))
            for job in jobs:
                view, period = job.view, light.tile.height
                for top in range(view.top - view.top % period + band, view.bottom, period):
                    if strip := view.clip(view.x, top, view.width, rows):
                        self._paint_strip(job, strip, top, light.shade)

    def _paint_strip(self, job: BlitJob, strip: Rect, top: int, shade: tuple[int, ...] | None) -> None:
        canvas, band, area, shift = self._canvas, self._band, Rect((0, 0), strip.size), (-strip.x, -strip.y)
        if beds := [(image, rect.move(shift)) for image, rect in job.beds.touching(strip)]:
            canvas.set_clip(area.clip(beds[0][1].unionall(list(map(_RECT, beds)))))  # no light is spent on dry land
            canvas.fblits(beds)
            if shade:
                canvas.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
            columns = range(-(strip.x % band.width), strip.width, band.width)
            canvas.fblits([(band, (x, top - strip.y)) for x in columns], pygame.BLEND_RGB_ADD)
        canvas.set_clip(area)
        for layer in job.layers:
            if blits := [(image, rect.move(shift)) for image, rect in layer.touching(strip)]:
                canvas.fblits(blits, layer.flags)
        job.surface.blit(canvas, (0, strip.y - job.view.y), area)
