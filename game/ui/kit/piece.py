"""A rendered piece of interface, the ways to join pieces, and the one cache that keeps them."""

import functools
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import ParamSpec, Self

import pygame

from game.view.glass import Canvas
from game.view.pixels import resampled, see_through

CACHE_BYTES = 10 * 2**20  # for each 1920x1080 of the window; the title, which needs most, takes under 8 MB

P = ParamSpec("P")


@dataclass(frozen=True, eq=False)
class Piece:
    """An image, and the part of it that counts for layout. Shadows and badges may hang outside the body."""

    image: pygame.Surface
    body: pygame.Rect

    @classmethod
    def of(cls, image: pygame.Surface) -> Self:
        return cls(image, image.get_rect())

    @property
    def width(self) -> int:
        return self.body.width

    @property
    def height(self) -> int:
        return self.body.height

    def rect(self, **anchor: Sequence[float]) -> pygame.Rect:
        """Where the body lies for an anchor such as `center=(x, y)`."""
        return self.body.move_to(**{name: (round(x), round(y)) for name, (x, y) in anchor.items()})

    def draw(self, surface: Canvas, alpha: float = 1.0, zoom: float = 1.0, **anchor: Sequence[float]) -> pygame.Rect:
        """Draw it at an anchor, and return where its body went. Zooming resamples it, so keep that for small ones."""
        piece = self.zoomed(zoom)
        rect = piece.rect(**anchor)
        blit_faded(surface, piece.image, (rect.x - piece.body.x, rect.y - piece.body.y), alpha)
        return rect

    def zoomed(self, zoom: float) -> "Piece":
        if abs(zoom - 1) < 0.004:
            return self
        zoom = max(0.0, zoom)
        body = pygame.Rect([int(side * zoom) for side in self.body])
        return Piece(resampled(self.image, (self.image.width * zoom, self.image.height * zoom)), body)

    def within(self, width: float, height: float) -> "Piece":
        """The piece, shrunk if it is larger than this."""
        if self.width <= width and self.height <= height:
            return self
        return self.zoomed(min(0.99, width / max(1, self.width), height / max(1, self.height)))


def blit_faded(surface: Canvas, image: pygame.Surface, corner: tuple[int, int], alpha: float) -> None:
    if 0 < alpha < 1:
        image = see_through(image, alpha)
    if alpha > 0:
        surface.blit(image, corner)


def layered(body: pygame.Rect, layers: Iterable[tuple[Piece, pygame.Rect]]) -> Piece:
    """Flatten pieces, each with the place of its body, into one. The image grows to hold whatever hangs over."""
    placed = [(part.image, part.image.get_rect(x=at.x - part.body.x, y=at.y - part.body.y)) for part, at in layers]
    bounds = body.unionall([rect for _, rect in placed])
    image = pygame.Surface(bounds.size, pygame.SRCALPHA)
    image.fblits([(part, rect.move(-bounds.x, -bounds.y)) for part, rect in placed])
    return Piece(image, body.move(-bounds.x, -bounds.y))


def centred(*pieces: Piece) -> Piece:
    """One on top of another, in the body of the first."""
    body = pieces[0].body
    return layered(body, [(piece, piece.rect(center=body.center)) for piece in pieces])


def row(pieces: Sequence[Piece], gap: int = 0, align: float = 0.5) -> Piece:
    height = max(piece.height for piece in pieces)
    layers, x = [], 0
    for piece in pieces:
        layers.append((piece, piece.rect(topleft=(x, (height - piece.height) * align))))
        x += piece.width + gap
    return layered(pygame.Rect(0, 0, x - gap, height), layers)


def column(pieces: Sequence[Piece], gap: int = 0, align: float = 0.5) -> Piece:
    width = max(piece.width for piece in pieces)
    layers, y = [], 0
    for piece in pieces:
        layers.append((piece, piece.rect(topleft=((width - piece.width) * align, y))))
        y += piece.height + gap
    return layered(pygame.Rect(0, 0, width, y - gap), layers)


class _Shelf:
    """Pieces by how they were made. The least recently used go once they pass CACHE_BYTES."""

    def __init__(self) -> None:
        self.bytes = 0
        self._windows = 1.0
        self._lock = threading.Lock()
        self._pieces: OrderedDict[Hashable, Piece] = OrderedDict()

    def make_room_for(self, window: tuple[int, int]) -> None:
        self._windows = max(1.0, window[0] * window[1] / (1920 * 1080))

    def take(self, key: Hashable) -> Piece | None:
        with self._lock:
            piece = self._pieces.get(key)
            if piece is not None:
                self._pieces.move_to_end(key)
            return piece

    def put(self, key: Hashable, piece: Piece) -> None:
        with self._lock:
            if key not in self._pieces:
                self._pieces[key] = piece
                self.bytes += _weight(piece)
            while self.bytes > CACHE_BYTES * self._windows and len(self._pieces) > 1:
                self.bytes -= _weight(self._pieces.popitem(last=False)[1])

    def clear(self) -> None:
        with self._lock:
            self._pieces.clear()
            self.bytes = 0


def _weight(piece: Piece) -> int:
    return 4 * piece.image.width * piece.image.height + 512


SHELF = _Shelf()


def cached(make: Callable[P, Piece]) -> Callable[P, Piece]:
    """Make a piece once for the same arguments, which must be hashable."""

    @functools.wraps(make)
    def lookup(*args: P.args, **kwargs: P.kwargs) -> Piece:
        key = (make, args, *kwargs.items())
        piece = SHELF.take(key)
        if piece is None:
            piece = make(*args, **kwargs)
            SHELF.put(key, piece)
        return piece

    return lookup
