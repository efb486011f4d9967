"""Terrain for a camera that has zoomed out. Shrinking a painted chunk takes a tenth of the time of painting one."""

from dataclasses import replace

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from game.gfx.pixels import clear, opaque, resampled, shrunk_cleanly
from game.view.terrain.chunk import Chunk, Shore
from game.view.terrain.chunk_cache import ChunkCache
from game.view.terrain.prefetch import CHUNK, Cell, Span, cells_in, span_of
from game.view.terrain.relief import NOTHING, Relief, T, part


class ShrunkChunks:
    """The chunks of a ChunkCache, each shrunk to `side` pixels. Views are in the shrunk tub's pixels."""

    def __init__(self, source: ChunkCache, side: int) -> None:
        self._source, self._side = source, side
        self._chunks: dict[Cell, Chunk] = {}
        self._shown: tuple[list[Span], list[Chunk]] = [], []

    def under(self, views: list[Rect]) -> list[Chunk]:
        """Return the chunks that show in any of `views`. One that is not ready is shrunk now."""
        spans = [span_of(view, self._side) for view in views]
        if spans != self._shown[0]:
            self._shown = spans, [self._chunk(cell) for cell in dict.fromkeys(cells_in(spans))]
        return self._shown[1]

    def work_ahead(self, views: list[Rect], most: int) -> bool:
        """Shrink up to `most` chunks in and around `views`, and drop the rest. Return whether all are ready."""
        seen, near, kept = (
            cells_in([span_of(view.inflate(margin, margin), self._side) for view in views])
            for margin in (0, self._side, 2 * self._side)
        )
        self._chunks = {cell: self._chunks[cell] for cell in kept if cell in self._chunks}
        missing = [cell for cell in dict.fromkeys(seen + near) if cell not in self._chunks and self._source.has(cell)]
        for cell in missing[:most]:
            self._chunk(cell)
        if not views:
            self._shown = [], []
        return all(cell in self._chunks for cell in seen)

    def _chunk(self, cell: Cell) -> Chunk:
        if cell not in self._chunks:
            self._chunks[cell] = shrunk(self._source.at(cell), self._side)
        return self._chunks[cell]


def shrunk(chunk: Chunk, side: int) -> Chunk:
    def smaller(relief: Relief | None) -> Relief | None:
        return relief and _shrunk_relief(relief, chunk.rect, side)

    open_water, relief = _covering(chunk.open_water, side), smaller(chunk.relief)
    if relief and chunk.bed:
        relief.image.set_alpha(255, pygame.RLEACCEL)
    return replace(
        chunk,
        rect=_covering(chunk.rect, side),
        open_water=open_water,
        bed=chunk.bed and opaque(resampled(chunk.bed, open_water.size)),
        goo=smaller(chunk.goo),
        relief=relief,
        movers={mover_id: small for mover_id, mover in chunk.movers.items() if (small := smaller(mover))},
        tidal=smaller(chunk.tidal),
        shores=[_shrunk_shore(shore, side) for shore in chunk.shores],
        suds={},
    )


def _covering(rect: Rect, side: int) -> Rect:
    """Return every shrunk pixel that the rectangle has a share in."""
    left, top = rect.left * side // CHUNK, rect.top * side // CHUNK
    return Rect(left, top, -(-rect.right * side // CHUNK) - left, -(-rect.bottom * side // CHUNK) - top)


def _shrunk_shore(shore: Shore, side: int) -> Shore:
    rect = _covering(Rect(shore.corner, shore.image.size), side)
    return Shore(shore.top, shrunk_cleanly(shore.image, rect.size), rect.topleft)


def _shrunk_relief(relief: Relief, square: Rect, side: int) -> Relief | None:
    """It is shrunk as part of its whole square, so that its pixels line up with those of the next chunk."""
    rect, samples = _covering(square, side), (2 * np.arange(side) + 1) * CHUNK // (2 * side)

    def sampled(values: NDArray[T], outside: int) -> NDArray[T]:
        whole = np.full(square.size, outside, values.dtype)
        part(whole, square, relief.rect)[...] = values
        return whole.take(samples, 0).take(samples, 1)

    heights, flanks = sampled(relief.heights, NOTHING), None if relief.flanks is None else sampled(relief.flanks, False)
    lowered = np.rint(heights * np.float32(side / CHUNK)).astype(np.int16)
    np.copyto(heights, lowered, where=heights != NOTHING)
    if not relief.image.get_masks()[3]:
        return Relief(opaque(resampled(relief.image, rect.size)), heights, rect)
    whole = clear(square.size)
    part(pygame.surfarray.pixels2d(whole).T, square, relief.rect)[...] = pygame.surfarray.pixels2d(relief.image).T
    return Relief(shrunk_cleanly(whole, rect.size), heights, rect, flanks).trimmed()
