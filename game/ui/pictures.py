"""Baked art and small drawn signs, as Pieces."""

import math

import pygame

from game.gfx.atlas import index, picture, picture_frames
from game.gfx.cache import cached, cached_long
from game.gfx.overlay_list import DrawTarget
from game.gfx.pixels import resampled
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.palette import CREAM, INK, ORANGE, SUN, WHITE, Colour, mix
from game.ui.kit.sketch import Sketch, turned

ICON = 104  # units; icons are cut once at this size, and shrunk from it


def has_art(name: str) -> bool:
    return name in index()


def frame_at(name: str, seconds: float, fps: float) -> int:
    return int(seconds * fps) % index()[name].frames


@cached
def art(kit: Kit, name: str, height: float, frame: int = 0) -> Piece:
    return Piece.of(picture(name, kit.thick(height), frame))


@cached
def icon(kit: Kit, name: str, side: float) -> Piece:
    """Return a picture in a square body, so that icons of any shape line up."""
    body = Piece.of(pygame.Surface((kit.px(side),) * 2, pygame.SRCALPHA))
    return centred(body, Piece.of(reel(name, kit.thick(max(ICON, side)))[0]).within(body.width, body.height))


@cached
def medal(kit: Kit, source: pygame.Surface, side: float, rim: Colour) -> Piece:
    """Return a picture on a round badge."""
    inner = side * 0.86
    return centred(kit.pill(side, side, mix(rim, CREAM, 0.72), rim), framed(kit, source, (inner, inner), inner))


reel = cached_long(picture_frames)  # icons and portraits, which are loaded as a level begins
flipbook = cached(picture_frames)  # each is large, and is shown in one place only


@cached
def framed(kit: Kit, source: pygame.Surface, size: tuple[float, float], radius: float) -> Piece:
    """Return a picture sized and cut to a rounded window."""
    window = kit.flat(*size, WHITE, radius).image
    image = resampled(source, window.size)
    image.blit(window, special_flags=pygame.BLEND_RGBA_MULT)
    return Piece.of(image)


def silhouette(source: pygame.Surface, colour: Colour) -> Piece:
    image = source.copy()
    image.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return Piece.of(image)


@cached
def star(kit: Kit, side: float, fill: Colour = SUN, edge: Colour = ORANGE) -> Piece:
    sketch = Sketch(kit.px(side), edge)
    points = [turned([(0, -0.36 if corner % 2 else -0.72)], corner * math.pi / 5)[0] for corner in range(10)]
    sketch.blob(edge, points, 0.24)
    sketch.blob(fill, points, 0.12)
    return sketch.finish()


@cached
def tick_mark(kit: Kit, side: float, colour: Colour) -> Piece:
    sketch = Sketch(kit.px(side), WHITE)
    sketch.disc(WHITE, (0, 0), 0.98)
    sketch.line(colour, [(-0.44, 0.04), (-0.12, 0.36), (0.44, -0.32)], 0.15)
    return sketch.finish()


@cached
def flag(kit: Kit, side: float, colour: Colour) -> Piece:
    sketch = Sketch(kit.px(side), colour)
    sketch.blob(colour, [(-0.4, -0.7), (0.72, -0.3), (-0.4, 0.1)], 0.12)
    sketch.line(INK, [(-0.5, -0.8), (-0.5, 0.8)], 0.11)
    return sketch.finish()


def burst(surface: DrawTarget, kit: Kit, around: pygame.Rect, share: float) -> None:
    """Draw stars that fly out from the edge of a rectangle as `share` runs from 0 to 1."""
    if not 0 <= share < 1:
        return
    for number in range(14):
        angle = (number + 0.5) * math.tau / 14
        flown = kit.px(34 + 18 * (number % 3)) * (1 - (1 - share) ** 3)
        x = around.centerx + math.cos(angle) * (around.width / 2 + flown)
        y = around.centery + math.sin(angle) * (around.height / 2 + flown)
        star(kit, 22 + 7 * (number % 3)).draw(surface, 3 * (1 - share), center=(x, y))
