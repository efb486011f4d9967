"""A picture that knows how high each of its pixels is.

A point is drawn at (x, y - z), so of two points on one pixel the higher is the nearer. Height is the depth buffer.
"""

import functools
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from game.gfx.atlas import Sprite
from game.gfx.cache import cached
from game.gfx.pixels import Mask, alpha_of, bounds_of, clear, masked
from game.view.terrain.waterline import wet

Heights = NDArray[np.int16]
NOTHING = -30_000
SQUARE = 32  # px
BULGE = 0.3  # of a round picture's width, from its sides to its middle

# A round one bulges toward the eye, so that a slab cuts it in a curve. What is behind a clear one keeps its own height.
Build = Literal["flat", "round", "clear"]

T = TypeVar("T", bound=np.generic)


class Standee(NamedTuple):
    """An upright picture that becomes part of the terrain. Places are in map px."""

    y: float
    x: float
    z: float
    base: float  # the least height that any of it counts as
    sprite: Sprite
    build: Build = "flat"


@dataclass(frozen=True, eq=False)
class Relief:
    image: pygame.Surface
    heights: Heights  # in pixels; NOTHING where the picture is clear
    rect: pygame.Rect  # in tub pixels
    flanks: Mask | None = None  # its pixels that lean out past their solid, and so must hide no figure

    @classmethod
    def blank(cls, rect: pygame.Rect) -> Self:
        return cls(clear(rect.size), np.full((rect.height, rect.width), NOTHING, np.int16), rect)

    @functools.cached_property
    def highest(self) -> int:
        """For a finished relief, like `may_hide`."""
        return int(self.heights.max())

    @functools.cached_property
    def _nearest(self) -> list[list[int]]:
        """For each square of it, the southernmost row of ground that any of that square stands on."""
        ground = self.heights + np.arange(self.rect.top, self.rect.bottom, dtype=np.int32)[:, None]
        ground[self.heights <= 0] = -(2**30)
        for axis, side in enumerate(ground.shape):
            ground = np.maximum.reduceat(ground, range(0, side, SQUARE), axis)
        return list(ground.tolist())

    def may_hide(self, rect: pygame.Rect, front: int, feet: int) -> bool:
        """A quick test for an upright picture in `rect` that stands `feet` pixels above row `front`."""
        if self.highest <= feet:
            return False
        left, top, width, height = rect.clip(self.rect).move(-self.rect.x, -self.rect.y)
        columns = slice(left // SQUARE, (left + width - 1) // SQUARE + 1)
        return any(max(row[columns]) > front for row in self._nearest[top // SQUARE : (top + height - 1) // SQUARE + 1])

    def heights_in(self, rect: pygame.Rect) -> Heights:
        return part(self.heights, self.rect, rect)

    def merge(self, other: "Relief") -> None:
        """Take in a relief that lies within this one, each hiding the other where it is higher."""
        mine = self.heights_in(other.rect)
        place = self.image.subsurface(other.rect.move(-self.rect.left, -self.rect.top))
        in_front, alpha = other.heights >= mine, alpha_of(other.image).copy()
        if not np.count_nonzero(alpha * ~in_front):
            place.blit(other.image)
        else:
            layers = masked(other.image, ~in_front)
            layers.fblits([(place, (0, 0)), (masked(other.image, in_front), (0, 0))])
            place.fill(0)
            place.blit(layers)
        np.maximum(mine, other.heights, out=mine, where=alpha > 127)

    def lean(self, flanks: "Relief") -> Mask:
        """Take in the flanks of a solid where they are higher than all else, and return those pixels of them."""
        mine = self.heights_in(flanks.rect)
        shows: Mask = flanks.heights > mine
        self.image.blit(masked(flanks.image, shows), flanks.rect.move(-self.rect.left, -self.rect.top))
        np.maximum(mine, flanks.heights, out=mine)
        return shows

    def stand(self, image: pygame.Surface, corner: tuple[int, int], foot: int, base: int, build: Build) -> None:
        """Add an upright picture that stands `base` pixels above row `foot`. The furthest must come first."""
        rect = image.get_rect(topleft=corner).clip(self.rect)
        if rect:
            self.image.blit(image, (corner[0] - self.rect.left, corner[1] - self.rect.top))
            covered = alpha_of(image.subsurface(rect.move(-corner[0], -corner[1])).copy()) > 0
            heights = self.heights_in(rect)
            own = upright(rect, foot, base + 1)
            if build == "round":
                bulge = part(_bulge(image.size), image.get_rect(topleft=corner), rect)
                own = np.maximum(upright(rect, foot, NOTHING) + bulge, heights)
                own = np.maximum(own, base + 1 + bulge.clip(0))  # a level foot would cut a slab in a straight line
            np.copyto(heights, own, where=covered & (heights == NOTHING) if build == "clear" else covered)

    def trimmed(self) -> "Relief | None":
        """Without its clear margins."""
        alpha = alpha_of(self.image).copy()
        used = bounds_of(alpha.max(0), alpha.max(1))  # several times faster than get_bounding_rect
        rect = used.move(self.rect.topleft)
        flanks = None if self.flanks is None else part(self.flanks, self.rect, rect).copy()
        return Relief(self.image.subsurface(used).copy(), self.heights_in(rect).copy(), rect, flanks) if used else None


_LOWERED: WeakKeyDictionary[Relief, tuple[tuple[int, ...], Relief | None]] = WeakKeyDictionary()


def lowered(relief: Relief, drop: int, still: tuple[Relief, ...], scale: float) -> Relief | None:
    """What shows above the water and past `still`, once it has sunk by `drop` pixels. The latest answer is kept."""
    if drop > relief.highest:
        return None
    question = (drop, *(edge for other in still for edge in (*other.rect, other.highest)))
    if relief not in _LOWERED or _LOWERED[relief][0] != question:
        rect, heights = relief.rect.move(0, drop), relief.heights - np.int16(drop)
        shows = heights >= (0 if drop else NOTHING)
        if (hidden := hidden_by(still, rect, heights)) is not None:
            shows &= ~hidden
        dry = None
        if used := bounds_of(shows.max(0), shows.max(1)):
            place = used.move(rect.topleft)
            image = masked(relief.image.subsurface(used), part(shows, rect, place))
            np.putmask(heights, ~shows if relief.flanks is None else relief.flanks | ~shows, NOTHING)
            if drop:
                wet(image, part(heights, rect, place), place, drop, scale)
            dry = Relief(image, part(heights, rect, place).copy(), place)
        _LOWERED[relief] = question, dry
    return _LOWERED[relief][1]


def part(array: NDArray[T], whole: pygame.Rect, rect: pygame.Rect) -> NDArray[T]:
    """The view of `array`, which covers `whole`, that covers `rect`."""
    return array[rect.top - whole.top : rect.bottom - whole.top, rect.left - whole.left : rect.right - whole.left]


def upright(rect: pygame.Rect, foot: int, base: int) -> Heights:
    """The heights, as a column, of a picture that stands over row `foot`. What is drawn below `base` lies flat."""
    return _column(foot - rect.top, rect.height, base)


@cached
def _column(top: int, rows: int, base: int) -> Heights:
    return np.maximum(np.arange(top, top - rows, -1, dtype=np.int16), base)[:, None]


@cached
def _bulge(size: tuple[int, int]) -> Heights:
    x, y = (np.linspace(-1, 1, side, dtype=np.float32) for side in size)
    bulge: Heights = ((0.5 - x**2 - y[:, None] ** 2) * size[0] * BULGE).astype(np.int16)
    return bulge


def hidden_by(reliefs: tuple[Relief, ...], rect: pygame.Rect, heights: Heights) -> Mask | None:
    """Which pixels of a picture lie behind any of `reliefs`; None if they all show."""
    hidden = None
    for relief in reliefs:
        if shared := rect.clip(relief.rect):
            own = (
                part(heights, rect, shared)
                if heights.shape[1] > 1
                else heights[shared.top - rect.top :][: shared.height]
            )
            behind = relief.heights_in(shared) > own
            if np.count_nonzero(behind):
                hidden = np.zeros((rect.height, rect.width), bool) if hidden is None else hidden
                part(hidden, rect, shared)[...] |= behind
    return hidden
