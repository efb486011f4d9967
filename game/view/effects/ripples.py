"""The wave equation, solved only on the squares of water that are disturbed."""

import functools
import itertools
import math
from math import floor

import numpy as np
import pygame
from numpy.typing import NDArray

from game.gfx.cache import cached
from game.gfx.pixels import Field, rgb
from game.gfx.strip_blitter import Placement

CELL = (6.0, 5.0)  # map px; wider than tall, so that rings lie down like the toys' own
SIDE = 22  # cells along a square
STRIDE = SIDE + 2  # with its border; three 64-bit words of bytes
MOST_SQUARES = 48
STIFFNESS = 0.36  # the square of the speed in cells a step, which must stay under 0.5
DAMPING = 0.955
ROOMY, CROWDING = 34, 0.004  # waves die sooner for each square past these, as one that finds no room ends in an edge
CALM = 0.07  # a square whose waves are all lower than this is dropped
CONTRAST = 420

Square = tuple[int, int]


class Ripples:
    """The squares are one stack of arrays, each with a border copied from its neighbours. Layer 0 is calm water."""

    def __init__(self) -> None:
        self._layers: dict[Square, int] = {}
        self._heights = np.zeros((2, MOST_SQUARES + 1, STRIDE, STRIDE), np.float32)  # now, and a step ago
        self._neighbours: NDArray[np.intp] | None = None
        self._steps = 0
        self._pokes: list[tuple[float, float, float, float]] = []
        self._glints: dict[float, list[Placement]] = {}  # by scale
        self._levels = np.zeros((1, STRIDE, STRIDE), np.uint8)
        self._crests: dict[Square, tuple[int, int, int, int]] = {}  # the first and last lit column, and row
        self._shades, self._sheet = (pygame.Surface((STRIDE, (MOST_SQUARES + 1) * STRIDE), 0, bits) for bits in (8, 32))
        self._shades.set_palette(_palette())

    @property
    def disturbed(self) -> int:
        """How many squares are being solved."""
        return len(self._layers)

    def poke(self, x: float, y: float, radius: float, depth: float) -> None:
        """It takes effect with the next step, so that the water changes only then."""
        self._pokes.append((x, y, radius, depth))

    def _start_ring(self, x: float, y: float, radius: float, depth: float) -> None:
        """Start a ring that travels outward: a step ago it was the same ring, a little smaller."""
        rings = _rings(round(radius / CELL[0] * 2) / 2) * depth
        size = rings.shape[1]
        left, top = round(x / CELL[0]) - size // 2, round(y / CELL[1]) - size // 2
        for row in range(top // SIDE, (top + size - 1) // SIDE + 1):
            for column in range(left // SIDE, (left + size - 1) // SIDE + 1):
                if layer := self._wake((column, row)):
                    across, down = left - column * SIDE + 1, top - row * SIDE + 1
                    water = self._heights[:, layer, max(0, down) : down + size, max(0, across) : across + size]
                    water += rings[:, max(0, -down) : STRIDE - down, max(0, -across) : STRIDE - across]

    def step(self) -> None:
        self._glints = {}
        self._steps += 1
        if self._layers and self._steps % 3 == 0:
            self._spread_and_settle()
        while self._pokes:
            self._start_ring(*self._pokes.pop())
        if not self._layers:
            self._crests = {}
            return
        used = len(self._layers) + 1
        # As one long line, a cell's neighbours are 1 and STRIDE away. What this spoils is only border.
        now, before = self._heights[0, :used].ravel(), self._heights[1, :used].ravel()
        first, end = STRIDE * STRIDE, len(now) - STRIDE
        around = now[first - 1 : end - 1] + now[first + 1 : end + 1]
        around += now[first - STRIDE : end - STRIDE]
        around += now[first + STRIDE :]
        damping = DAMPING - CROWDING * max(0, used - ROOMY)
        around *= STIFFNESS * damping
        around += now[first:end] * ((2 - 4 * STIFFNESS) * damping)
        before = before[first:end]
        before *= -(damping**2)
        before += around
        self._heights = self._heights[::-1]
        self._copy_borders()
        self._measure_crests()

    def _measure_crests(self) -> None:
        levels = (self._heights[0, : len(self._layers) + 1] - CALM) * CONTRAST
        self._levels = levels.clip(0, 255, out=levels).astype(np.uint8)
        # Each row of a square is three 64-bit words, which are far quicker to ask than its bytes.
        words, lines = self._levels[1:].view(np.uint64), np.empty((len(self._layers), 2, STRIDE), bool)
        lines[:, 0] = np.bitwise_or.reduce(words, 1).view(np.uint8)
        lines[:, 1] = words[..., 0] | words[..., 1] | words[..., 2]
        extents = zip(self._layers, lines.argmax(2).tolist(), lines[..., ::-1].argmax(2).tolist(), strict=True)
        self._crests = {
            square: (west, STRIDE - 1 - east, north, STRIDE - 1 - south)
            for square, (west, north), (east, south) in itertools.compress(extents, np.any(lines[:, 0], 1).flat)
        }

    def glints(self, scale: float) -> list[Placement]:
        """Pictures of light to add to the water, in tub pixels."""
        if scale not in self._glints:
            self._glints[scale] = self._light(scale)
        return self._glints[scale]

    def _light(self, scale: float) -> list[Placement]:
        """The light on the crests. Enlarging it is the dear part, so each square is cut down to where there is any."""
        if not self._layers:
            return []
        self._shades.get_buffer().write(self._levels.tobytes())
        self._sheet.blit(self._shades, area=(0, 0, STRIDE, len(self._levels) * STRIDE))
        width, height, glints = CELL[0] * scale, CELL[1] * scale, []
        for (x, y), (west, east, north, south) in self._crests.items():
            # From the dark cell before the first lit one to that after the last, but never into the next square.
            west, north = west and west - 1, north and north - 1
            east, south = east + 1 if east < SIDE else SIDE, south + 1 if south < SIDE else SIDE
            if west < east and north < south:
                cells = (west, self._layers[x, y] * STRIDE + north, east - west + 1, south - north + 1)
                x, y = x * SIDE - 1, y * SIDE - 1
                left, top = floor((x + west) * width), floor((y + north) * height)
                rect = pygame.Rect(left, top, floor((x + east) * width) - left, floor((y + south) * height) - top)
                glints.append((pygame.transform.smoothscale(self._sheet.subsurface(cells), rect.size), rect))
        return glints

    def _wake(self, square: Square) -> int:
        """Its layer, or 0 if there is no room for another."""
        if square not in self._layers and len(self._layers) < MOST_SQUARES:
            self._layers[square] = layer = len(self._layers) + 1
            self._heights[:, layer] = 0
            self._neighbours = None
        return self._layers.get(square, 0)

    def _copy_borders(self) -> None:
        if self._neighbours is None:
            self._neighbours = np.array(
                [[self._layers.get((x + dx, y + dy), 0) for x, y in self._layers] for dx, dy in _AROUND], np.intp
            )
        west, east, north, south = self._neighbours
        now, used = self._heights[0], slice(1, len(self._layers) + 1)
        now[used, :, 0], now[used, :, -1] = now[west, :, -2], now[east, :, 1]
        now[used, 0], now[used, -1] = now[north, -2], now[south, 1]

    def _spread_and_settle(self) -> None:
        reached = [
            (x + across, y + down)
            for (x, y), (west, east, north, south) in self._crests.items()
            for (across, down), gap in zip(_AROUND, (west, SIDE + 1 - east, north, SIDE + 1 - south), strict=True)
            if gap <= 3
        ]
        wanted = {*self._crests, *reached}
        kept = {square: layer for square, layer in self._layers.items() if square in wanted}
        if len(kept) < len(self._layers):
            self._heights[:, 1 : len(kept) + 1] = self._heights[:, list(kept.values())]
            self._layers, self._neighbours = {square: layer for layer, square in enumerate(kept, 1)}, None
        for square in reached:
            self._wake(square)


_AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1))


@cached
def _rings(radius: float) -> Field:
    """A crest between two troughs, now and a step ago. It moves no water on the whole."""
    reach = math.ceil(radius + 6)
    x = np.arange(-reach, reach + 1, dtype=np.float32)
    out = np.hypot(x, x[:, None]) - radius + np.array([0, math.sqrt(STIFFNESS)], np.float32)[:, None, None]
    envelope = np.exp(-((out / 3) ** 2))
    rings: Field = np.cos(out * 1.1) * envelope
    return rings - envelope * (rings.sum((1, 2), keepdims=True) / envelope.sum((1, 2), keepdims=True))


@functools.cache
def _palette() -> list[list[int]]:
    """The light that a crest adds, by its height."""
    light = rgb("#a08456") * np.tanh(np.arange(256, dtype=np.float32) / CONTRAST * 4)
    return list((light[:, 0].T * 255).astype(int).tolist())
