"""A rendered piece of interface, and the ways to join pieces."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import pygame

from game.gfx.overlay_list import DrawTarget
from game.gfx.pixels import resampled, see_through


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
        """Return where the body lies for an anchor such as `center=(x, y)`."""
        return self.body.move_to(**{name: (round(x), round(y)) for name, (x, y) in anchor.items()})

    def draw(
        self, surface: DrawTarget, alpha: float = 1.0, zoom: float = 1.0, **anchor: Sequence[float]
    ) -> pygame.Rect:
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
        """Return the piece, shrunk if it is larger than this."""
        if self.width <= width and self.height <= height:
            return self
        return self.zoomed(min(0.99, width / max(1, self.width), height / max(1, self.height)))


def blit_faded(surface: DrawTarget, image: pygame.Surface, corner: tuple[int, int], alpha: float) -> None:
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
    """Lay pieces on top of each other, centred in the body of the first."""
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
