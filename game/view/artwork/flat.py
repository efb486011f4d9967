"""Paints the tile layers, image layers and texts of a level, a square of the picture at a time.

What lies on terrain is lifted to its top, so that a duck is seen to stand on it.
"""

import functools
import math
import zlib
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray

from game.content.artwork import FLIPPED_DIAGONALLY, TILE_BITS, Artwork, Stamp, TileArt, TiledArt
from game.content.level import SKY
from game.core.i18n import tr
from game.gfx.cache import cached
from game.gfx.pixels import Size, clear, resampled
from game.view.artwork.pictures import changed_at, frame_of, lettered, scaled, source_of
from game.view.terrain.plan import Index, Plan

SQUARE = 256  # screen px
HIGHEST = 300  # map px: what stands on a higher top is not looked for
LARGEST_WHOLE = 2048  # screen px along a side. A larger picture is scaled a square at a time


class _Piece(NamedTuple):
    lift: float
    image: pygame.Surface
    corner: tuple[int, int]  # in tub pixels


class FlatArt:
    def __init__(self, artwork: Artwork, plan: Plan) -> None:
        self._artwork, self._plan = artwork, plan
        self._cells = [_cells_of(layer) for layer in artwork.layers]
        ranks = {item: rank for rank, item in enumerate(artwork.order)}
        flat = [(ranks.get(index, 0), it) for index, it in enumerate(artwork.stamps) if it.lies != "upright"]
        self._stamps = Index(flat, [box_of(stamp) for _, stamp in flat])
        self._ranks = [ranks.get(~index, 0) for index in range(len(artwork.layers))]
        self._animations_in = functools.lru_cache(512)(self._find_animations)

    def square(self, column: int, row: int, scale: float, seconds: float) -> tuple[pygame.Surface | None, ...]:
        """Return what lies on the water in one square, and what is lifted. It is painted again when a tile changes."""
        since = max((changed_at(art, seconds) for art in self._animations_in(column, row, scale)), default=0.0)
        return _painted(self, column, row, scale, since, tr("Play"))

    def _find_animations(self, column: int, row: int, scale: float) -> set[TileArt]:
        found = self.tiles_in(pygame.Rect(column * SQUARE, row * SQUARE, SQUARE, SQUARE), scale)
        pairs = zip(self._artwork.layers, found, strict=True)
        arts = (layer.tiles.get(gid & TILE_BITS) for layer, tiles in pairs for gid in {gid for _, _, gid in tiles})
        return {art for art in arts if art and len(art.frames) > 1}

    def pieces(self, area: pygame.Rect, scale: float, seconds: float) -> list[_Piece]:
        """Return all that may show in an area of tub pixels, from the bottom up."""
        left, top, right, bottom = (edge / scale for edge in (area.left, area.top, area.right, area.bottom))
        ranked = [
            (rank, piece)
            for rank, stamp in self._stamps.near(left, top, right, bottom + HIGHEST)
            if (piece := self._stamped(stamp, area, scale, seconds))
        ]
        for layer, rank, tiles in zip(self._artwork.layers, self._ranks, self.tiles_in(area, scale), strict=True):
            ranked += [(rank, piece) for tile in tiles if (piece := self._tiled(layer, *tile, area, scale, seconds))]
        return [piece for _, piece in sorted(ranked, key=lambda pair: (pair[1].lift, pair[0]))]

    def tiles_in(self, area: pygame.Rect, scale: float) -> Iterator[list[tuple[int, int, int]]]:
        """Yield for each layer the column, the row and the number of the tiles that may reach into an area."""
        for layer, cells in zip(self._artwork.layers, self._cells, strict=True):
            reach = max((max(art.size) + max(map(abs, art.offset)) for art in layer.tiles.values()), default=0)
            (x, y), (width, height) = layer.offset, layer.cell
            first, last = (area.left / scale - x - reach) // width, (area.right / scale - x + reach) // width
            upper, lower = (
                (area.top / scale - y - reach) // height,
                (area.bottom / scale - y + reach + HIGHEST) // height,
            )
            left, top = max(0, int(first)), max(0, int(upper))
            part = cells[top : max(0, int(lower) + 1), left : max(0, int(last) + 1)]
            rows, columns = np.nonzero(part)
            yield list(zip((columns + left).tolist(), (rows + top).tolist(), part[rows, columns].tolist(), strict=True))

    def _tiled(
        self, layer: TiledArt, column: int, row: int, gid: int, area: pygame.Rect, scale: float, seconds: float
    ) -> _Piece | None:
        if not ((art := layer.tiles.get(gid & TILE_BITS)) and (cutout := frame_of(art, seconds))):
            return None
        x, foot = layer.offset[0] + column * layer.cell[0], layer.offset[1] + (row + 1) * layer.cell[1]
        width, height = art.size[::-1] if gid & FLIPPED_DIAGONALLY else art.size
        left, bottom = x + art.offset[0], foot + art.offset[1]
        if (left + width) * scale < area.left or left * scale > area.right or bottom * scale < area.top:
            return None
        lift = self._plan.floor_under(x + layer.cell[0] / 2, foot - layer.cell[1] / 2, SKY)
        rect = _rounded(left, bottom - height - lift, left + width, bottom - lift, scale)
        source = source_of(self._artwork, cutout, gid & ~TILE_BITS, layer.wash)
        return self._piece(lift, source, rect, area)

    def _stamped(self, stamp: Stamp, area: pygame.Rect, scale: float, seconds: float) -> _Piece | None:
        lift = self._plan.floor_under(stamp.x, stamp.y, SKY) if stamp.lies == "top" else 0.0
        x, y, (width, height) = stamp.x, stamp.y - lift, stamp.size
        rect = _rounded(x - width / 2, y - height / 2, x + width / 2, y + height / 2, scale)
        if not (image := picture_of(self._artwork, stamp, rect.size, scale, seconds)):
            return None
        return _turned(lift, image, rect, stamp) if stamp.angle else self._piece(lift, image, rect, area)

    def _piece(self, lift: float, source: pygame.Surface, rect: pygame.Rect, area: pygame.Rect) -> _Piece | None:
        if not (shown := rect.clip(area)):
            return None
        if max(rect.size) <= SQUARE * 2:
            return _Piece(lift, scaled(source, rect.size, self._artwork.is_pixel_art), rect.topleft)
        # Whole source pixels are taken, and put where they belong, so that neighbouring squares agree.
        across, down = rect.width / source.width, rect.height / source.height
        left, top = int((shown.left - rect.left) / across), int((shown.top - rect.top) / down)
        right, bottom = math.ceil((shown.right - rect.left) / across), math.ceil((shown.bottom - rect.top) / down)
        part = source.get_rect().clip(left, top, right - left, bottom - top)
        place = _rounded(part.left * across, part.top * down, part.right * across, part.bottom * down, 1)
        if not (part and place) or max(place.size) > LARGEST_WHOLE:
            return None
        resize = pygame.transform.scale if self._artwork.is_pixel_art else resampled
        return _Piece(lift, resize(source.subsurface(part), place.size), place.move(rect.topleft).topleft)


def box_of(stamp: Stamp) -> shapely.Polygon:
    """Return a box that holds the stamp however it is turned."""
    half = math.hypot(*stamp.size) / 2
    return shapely.box(stamp.x - half, stamp.y - half, stamp.x + half, stamp.y + half)


def picture_of(artwork: Artwork, stamp: Stamp, size: Size, scale: float, seconds: float) -> pygame.Surface | None:
    """Return a stamp's text at `size`, or its picture at that picture's own size."""
    if (words := stamp.lettering) and 0 < min(size) <= max(size) <= LARGEST_WHOLE:
        return lettered(words, tr(words.text), size, scale, stamp.wash)
    cutout = stamp.art and frame_of(stamp.art, seconds)
    return source_of(artwork, cutout, stamp.flips, stamp.wash) if cutout else None


def _turned(lift: float, image: pygame.Surface, rect: pygame.Rect, stamp: Stamp) -> _Piece | None:
    if not rect or max(rect.size) > LARGEST_WHOLE:
        return None
    turned = scaled(image, rect.size, False, math.degrees(stamp.angle))
    return _Piece(lift, turned, turned.get_rect(center=rect.center).topleft)


def _rounded(left: float, top: float, right: float, bottom: float, scale: float) -> pygame.Rect:
    """Round each edge, so that tiles which touch leave no seam."""
    x, y, end, foot = (math.floor(edge * scale + 0.5) for edge in (left, top, right, bottom))
    return pygame.Rect(x, y, end - x, foot - y)


def _cells_of(layer: TiledArt) -> NDArray[np.uint32]:
    size = layer.columns * layer.rows * 4
    try:
        data = zlib.decompressobj().decompress(layer.cells, size)
    except zlib.error:
        data = b""
    return np.frombuffer(data.ljust(size, b"\0"), "<u4").reshape(layer.rows, layer.columns)


@cached
def _painted(
    art: FlatArt, column: int, row: int, scale: float, since: float, language: str
) -> tuple[pygame.Surface | None, ...]:
    """`language` is any text in it, so that a change of language paints anew."""
    area = pygame.Rect(column * SQUARE, row * SQUARE, SQUARE, SQUARE)
    pieces, squares = art.pieces(area, scale, since), []
    for is_lifted in (False, True):
        blits = [
            (it.image, (it.corner[0] - area.x, it.corner[1] - area.y)) for it in pieces if bool(it.lift) is is_lifted
        ]
        squares.append(square := clear(area.size) if blits else None)
        if square:
            square.fblits(blits)
    return tuple(squares)
