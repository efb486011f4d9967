"""Keeps the chunks that the cameras need, and paints the next ones a little at a time."""

import itertools
import math
from collections import OrderedDict, deque

import pygame

from game.gfx.atlas import Atlas
from game.gfx.loader_throttle import note_slow_work
from game.view.terrain.chunk import Chunk, paint_chunk
from game.view.terrain.materials.foam_mounds import RADII, VARIANTS, billow
from game.view.terrain.materials.textures import pores, terry
from game.view.terrain.patch import Steps, finish
from game.view.terrain.plan import Plan
from game.view.terrain.prefetch import Cell, Cut, Prefetch, Span, cells_in, span_of, square_of

SPARE = 2  # chunks kept, as a share of those that the views would want if they were far apart
MOST_KEPT = 160  # at a scale of 1, unless more are wanted now
STEPS_A_CHUNK = 20  # a first guess: open water takes 5, and a quay 40
LEARNING = 0.15  # how far each painted chunk moves that guess
MOST_STEPS = 14  # in one picture; a step takes about a millisecond


class ChunkCache:
    def __init__(self, plan: Plan, atlas: Atlas) -> None:
        self.plan, self.atlas = plan, atlas
        self._chunks: OrderedDict[Cell, Chunk] = OrderedDict()
        self._under_way: dict[Cell, Steps[Chunk]] = {}
        self._outlook = Prefetch(atlas.scale)
        self._wanted: list[Span] = []
        self._missing: list[Cell] = []
        self._room = 0
        self._steps_a_chunk, self._steps_taken = float(STEPS_A_CHUNK), 0
        self._shown: tuple[list[Span], list[Chunk]] = [], []

    def warm_up(self) -> None:
        """Make now the textures and billows that would each hold up a frame, and the chunks around the views."""
        scale = self.atlas.scale
        terry(scale)
        pores(scale)
        for size, variant, shade in itertools.product(range(len(RADII)), range(VARIANTS), self.plan.palette.foam):
            billow(size, variant, shade, scale)
        for cell in self._missing:
            self.at(cell)

    def under(self, views: list[pygame.Rect]) -> list[Chunk]:
        """The chunks that show in any of `views`. One that is not ready is finished now."""
        spans = [span_of(view) for view in views]
        if spans != self._shown[0]:
            cells = dict.fromkeys(cells_in(spans))
            self._shown = spans, [self.at(cell) for cell in cells]
        return self._shown[1]

    def has(self, cell: Cell) -> bool:
        return cell in self._chunks

    def at(self, cell: Cell) -> Chunk:
        return self._chunks.get(cell) or self._finish(cell)

    def keep_only(self, views: list[pygame.Rect]) -> None:
        cells = cells_in([span_of(view) for view in views])
        self._keep(cells, len(cells))

    def work_ahead(self, views: list[pygame.Rect], cuts: list[Cut]) -> None:
        """Do one picture's share of the painting: the least that, kept up, has every chunk ready before it shows."""
        self._outlook.follow(views, cuts)
        if (wanted := self._outlook.spans()) != self._wanted:
            self._wanted = wanted
            self._keep(cells_in(wanted), len(cells_in(wanted[: len(views)])))
        self._missing = self._missing and [cell for cell in self._missing if cell not in self._chunks]
        if not self._missing:
            return
        queue = deque(sorted((self._outlook.pictures_until(cell), cell) for cell in self._missing))
        pace = max(STEPS_A_CHUNK, self._steps_a_chunk) * max(place / wait for place, (wait, _) in enumerate(queue, 1))
        for _ in range(math.ceil(min(pace, MOST_STEPS * max(1, self.atlas.scale) ** 2))):
            if queue and self._step(queue[0][1]):
                queue.popleft()

    def _step(self, cell: Cell) -> bool:
        """Returns whether the chunk is ready."""
        if cell not in self._under_way:
            self._under_way[cell] = self._paint(cell)
        self._steps_taken += 1
        try:
            next(self._under_way[cell])
        except StopIteration as done:
            del self._under_way[cell]
            self._chunks[cell] = done.value
            self._steps_a_chunk += (self._steps_taken - self._steps_a_chunk) * LEARNING
            self._steps_taken = 0
        return cell in self._chunks

    def _keep(self, wanted: list[Cell], if_apart: int) -> None:
        """`if_apart` counts the views' cells as if none were shared. A cut has room only while it is coming."""
        cells = set(wanted)
        self._missing = sorted(cells - self._chunks.keys())
        self._under_way = {cell: steps for cell, steps in self._under_way.items() if cell in cells}
        for cell in cells & self._chunks.keys():
            self._chunks.move_to_end(cell)
        self._room = max(self._room, round(min(if_apart * SPARE, MOST_KEPT * max(1, self.atlas.scale) ** 2)))
        while len(self._chunks) > max(self._room, len(cells)):
            self._chunks.popitem(last=False)

    def _paint(self, cell: Cell) -> Steps[Chunk]:
        return paint_chunk(self.plan, square_of(cell), self.atlas)

    def _finish(self, cell: Cell) -> Chunk:
        note_slow_work("chunks")
        self._chunks[cell] = finish(self._under_way.pop(cell) if cell in self._under_way else self._paint(cell))
        return self._chunks[cell]
