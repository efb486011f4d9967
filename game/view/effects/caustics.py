"""The net of light that the waves throw on the tub's floor."""

import functools
import math
from collections.abc import Hashable

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import pixels_red

from game.content.tables.palettes import Palette
from game.core.maths import clamp
from game.gfx.pixels import Field, Size, ease, length, painted, resampled, rgb
from game.gfx.strip_blitter import STRIP, LightTile

WIDTH, HEIGHT = 768, 512  # map px after which the net repeats: whole chunks, at full scale
CELLS = (5, 5)
TEXELS = 2  # to a map px, so that the net sways by less than a pixel at a time
SWAY = 24  # the furthest it is pushed, map px
RATE = 30  # pictures a second
PICTURES = 100
DEPTHS = 100, 135  # px below and above its usual level at which the water is palest and darkest
DEPTH_STEPS = 24

Levels = NDArray[np.uint8]


class Caustics:
    """A loop of one tile of light."""

    def __init__(self, scale: float) -> None:
        self._scale, self._strips = scale, max(1, round(HEIGHT * scale / STRIP))
        self._size = size = (round(WIDTH * scale), round(HEIGHT * scale / self._strips) * self._strips)
        self._faint, self._shade = (np.tile(_levels(image, size), (2, 2)) for image in (_faint_net(), _shade()))
        self._pictures: dict[int, pygame.Surface] = {}

    def at(self, seconds: float, palette: Palette, zoom: float = 1.0, water: float = 0.0) -> LightTile:
        """The level of the `water` makes it paler below 0, and darker above."""
        depth = round(clamp(water / DEPTHS[water > 0], -1, 1) * DEPTH_STEPS) / DEPTH_STEPS
        dimming, wash = palette.high_water if depth > 0 else palette.low_water
        key = *palette.caustics, wash, abs(depth)
        picture = self._picture(int(seconds * RATE + 1e-6) % PICTURES)
        colours = _colours(*key)
        if any(picture.get_palette_at(end)[:3] != colours[end] for end in (0, 255)):
            picture.set_palette(colours)
        if zoom != 1:
            size = round(picture.width * zoom), round(picture.height * zoom / self._strips) * self._strips
            picture = _resized(picture, size, key)
        shade = tuple(pygame.Color("white").lerp(dimming, abs(depth))) if depth else None
        return LightTile(picture, self._strips, shade)

    def _picture(self, number: int) -> pygame.Surface:
        if number not in self._pictures:
            turn = number / PICTURES * math.tau
            levels = np.maximum(self._bent(turn), self._circling(self._faint, -turn, 12))
            shade = self._circling(self._shade, turn, 70)
            self._pictures[number] = pygame.image.frombuffer((np.maximum(levels, shade) - shade).data, self._size, "P")
        return self._pictures[number]

    def _bent(self, turn: float) -> Levels:
        # Each push depends on x alone or on y alone, so a texel's address is a row's part plus a column's part.
        x, y = (np.arange(side) / side * math.tau for side in self._size)
        net = _bright_net()
        across = x / math.tau * WIDTH + 9 * np.sin(3 * x - turn) + SWAY
        down = y / math.tau * HEIGHT + 6 * np.sin(3 * y + turn) + SWAY
        sideways = 7 * np.sin(2 * y + turn) + 3 * np.sin(5 * y - 2 * turn)
        upward = 6 * np.sin(4 * x + turn) + 2 * np.sin(9 * x - 2 * turn)
        columns = (across * TEXELS).astype(np.intp) + (upward * TEXELS).astype(np.intp) * net.shape[1]
        rows = (sideways * TEXELS).astype(np.intp) + (down * TEXELS).astype(np.intp) * net.shape[1]
        # In bands, so that the addresses stay in the processor's cache.
        return np.vstack([net.take(rows[band : band + 32, None] + columns) for band in range(0, len(rows), 32)])

    def _circling(self, levels: Levels, turn: float, radius: float) -> Levels:
        left, top = (round(radius * self._scale * (1 + way(turn))) for way in (math.cos, math.sin))
        return levels[top : top + self._size[1], left : left + self._size[0]]


@functools.lru_cache(2)  # one for each half
def _resized(picture: pygame.Surface, size: Size, colours: Hashable) -> pygame.Surface:
    """`colours` is only a key: the copy has the palette that the picture has now."""
    return pygame.transform.scale(picture, size)


@functools.lru_cache(1)
def caustics_at(scale: float) -> Caustics:
    return Caustics(scale)


def _cell_edges(seed: int, cells: Size, step: int, softness: float) -> Field:
    """Near 0 inside rounded cells, rising to 1 on their borders and higher where three meet."""
    x = np.arange(0, WIDTH, step, dtype=np.float32)[None] / WIDTH
    y = np.arange(0, HEIGHT, step, dtype=np.float32)[:, None] / HEIGHT
    u = (x + 0.016 * np.sin(math.tau * (3 * y + x)) + 0.006 * np.sin(math.tau * (7 * y - 4 * x))) * cells[0]
    v = (y + 0.02 * np.sin(math.tau * (4 * x - y)) + 0.008 * np.sin(math.tau * (9 * x + 3 * y))) * cells[1]
    seeds = np.random.default_rng(seed).uniform(0.08, 0.92, (2, cells[1], cells[0])).astype(np.float32)
    seeds_x, seeds_y = np.pad(seeds, ((0, 0), (2, 2), (2, 2)), "wrap")
    stride = cells[0] + 4
    home = ((np.floor(v) + 2) * stride + np.floor(u) + 2).astype(np.intp)
    u, v = u - np.floor(u), v - np.floor(v)
    total, nearest = np.zeros_like(u), np.zeros_like(u)
    for row in (-1, 0, 1):
        for column in (-1, 0, 1):
            cell = home + (row * stride + column)
            weight = np.exp(length(seeds_x.take(cell) + column - u, seeds_y.take(cell) + row - v) / -softness)
            total += weight
            np.maximum(nearest, weight, out=nearest)
    return total / nearest - 1


@functools.cache
def _bright_net() -> Levels:
    edges = np.pad(_cell_edges(3, CELLS, 2, 0.075), (SWAY // 2, SWAY // 2 + 1), "wrap")
    size = ((WIDTH + 2 * SWAY) * TEXELS, (HEIGHT + 2 * SWAY) * TEXELS)
    return _levels(painted(rgb("white") * (0.36 * edges**0.6 + 0.5 * ease(edges, 0.45, 1.35) + 0.06)), size)


@functools.cache
def _faint_net() -> pygame.Surface:
    return _seamless(rgb("white") * (0.06 + 0.2 * _cell_edges(8, (8, 7), 3, 0.1).clip(0, 1.5)))


@functools.cache
def _shade() -> pygame.Surface:
    """Soft patches that dim the net as they pass over it."""
    x = np.arange(0, 1, 1 / 60, dtype=np.float32)[None] * math.tau
    y = np.arange(0, 1, 1 / 40, dtype=np.float32)[:, None] * math.tau
    waves = np.sin(2 * x + y) + np.sin(x - 2 * y + 1) + 0.7 * np.sin(4 * x + 3 * y + 2)
    return _seamless(rgb("white") * 0.15 * ease(waves, -1.8, 1.8))


@functools.cache
def _colours(glow: str, core: str, wash: str, share: float) -> list[tuple[int, ...]]:
    level = np.linspace(0, 1, 256, dtype=np.float32)
    light = ((rgb(glow) * level + rgb(core) * level**2) * (1 - share / 2) + rgb(wash) * share).clip(0, 1)
    return [tuple(colour) for colour in (light[:, 0].T * 255).astype(int).tolist()]


def _levels(grey: pygame.Surface, size: Size) -> Levels:
    return np.ascontiguousarray(pixels_red(resampled(grey, size)).T)


def _seamless(colour: Field) -> pygame.Surface:
    """With the first row and column repeated at the end, which smoothscale reaches but does not draw."""
    return painted(np.pad(colour, ((0, 0), (0, 1), (0, 1)), "wrap"))
