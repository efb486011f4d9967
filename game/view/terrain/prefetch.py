"""Which squares of the map the views will want, and how soon."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

CHUNK = 256  # screen px
MARGIN = 250  # map px around a view that are painted before they show
LEAD, LONGEST_LEAD = 22, 190  # the margin moves ahead by so many pictures of travel, up to so many map px
STROLL = 3  # map px a picture, at which a view may set off any way at any time
FASTEST = 40  # map px a picture: a view that went further has cut
SMOOTHING = 0.2

Cell = tuple[int, int]
Span = tuple[range, range]  # columns and rows


class Cut(NamedTuple):
    """A view that a camera is about to jump or zoom to."""

    view: Rect
    ticks: int


class Prefetch:
    def __init__(self, scale: float) -> None:
        self._scale = scale
        self._views: list[tuple[Rect, Vector2]] = []  # each with its px a picture
        self._cuts: list[Cut] = []

    def follow(self, views: list[Rect], cuts: list[Cut]) -> None:
        """Call once a picture."""
        self._views, self._cuts = [(view, self._velocity_of(view)) for view in views], cuts

    def spans(self) -> list[Span]:
        margin, longest = 2 * round(MARGIN * self._scale), LONGEST_LEAD * self._scale
        areas = [
            view.inflate(margin, margin).move(
                [pygame.math.clamp(LEAD * speed, -longest, longest) for speed in velocity]
            )
            for view, velocity in self._views
        ]
        return [span_of(area) for area in (*areas, *(cut.view for cut in self._cuts))]

    def pictures_until(self, cell: Cell) -> float:
        """Until it may show."""
        square, stroll, soonest = square_of(cell), STROLL * self._scale, math.inf
        for view, (east, south) in self._views:
            wait = max(
                (square.left - view.right) / max(stroll, east),
                (view.left - square.right) / max(stroll, -east),
                (square.top - view.bottom) / max(stroll, south),
                (view.top - square.bottom) / max(stroll, -south),
            )
            soonest = min(soonest, wait)
        return max(1.0, min([soonest, *(cut.ticks for cut in self._cuts if cut.view.colliderect(square))]))

    def _velocity_of(self, view: Rect) -> Vector2:
        """Going by the nearest of the last picture's views, since halves melt and part."""
        moves = [(Vector2(view.center) - before.center, velocity) for before, velocity in self._views]
        move, velocity = min(moves, key=lambda pair: pair[0].length_squared(), default=(Vector2(), Vector2()))
        return velocity.lerp(move, SMOOTHING) if move.length() < FASTEST * self._scale else velocity


def square_of(cell: Cell) -> Rect:
    return Rect(cell[0] * CHUNK, cell[1] * CHUNK, CHUNK, CHUNK)


def span_of(rect: Rect, side: int = CHUNK) -> Span:
    return (
        range(rect.left // side, (rect.right - 1) // side + 1),
        range(rect.top // side, (rect.bottom - 1) // side + 1),
    )


def cells_in(spans: list[Span]) -> list[Cell]:
    return [(column, row) for columns, rows in spans for row in rows for column in columns]
