"""Anti-aliased rounded shapes: flat ones, and moulded cards with a lip and a soft shadow. Sizes are in pixels."""

import math
from typing import TypeAlias

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import pixels3d, pixels_alpha

from game.gfx.cache import cached
from game.ui.kit.palette import SHADOW, WHITE, Colour, mix, shaded
from game.ui.kit.piece import Piece

Field: TypeAlias = NDArray[np.float32]

SHADOW_STRENGTH = 0.34


def flat(width: int, height: int, radius: int, fill: Colour) -> Piece:
    return card(width, height, radius, fill, None, 0)


def card(width: int, height: int, radius: int, fill: Colour, rim: Colour | None, depth: int) -> Piece:
    """Return a card. `depth` sets its rim, lip and shadow. Only the corners are computed; the sides are stretched."""
    width, height = max(1, width), max(1, height)
    radius = min(radius, width // 2, height // 2)
    least = 2 * max(radius, 3 * depth) + 3
    mould = _moulded(min(width, least), min(height, least), radius, fill, rim, depth)
    image = _stretched(mould.image, width - mould.width, height - mould.height)
    return Piece(image, pygame.Rect(mould.body.topleft, (width, height)))


@cached
def _moulded(width: int, height: int, radius: int, fill: Colour, rim: Colour | None, depth: int) -> Piece:
    pad = 4 * depth
    x = np.arange(width + 2 * pad, dtype=np.float32)[:, None] + 0.5 - pad - width / 2
    y = np.arange(height + 2 * pad, dtype=np.float32)[None, :] + 0.5 - pad - height / 2

    def distance(down: float) -> Field:
        across, along = np.abs(x) - (width / 2 - radius), np.abs(y - down) - (height / 2 - radius)
        inside = np.minimum(np.maximum(across, along), 0)
        return np.asarray(np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(along, 0) ** 2) + inside - radius, np.float32)

    face = distance(0)
    edge = rim or mix(fill, WHITE, 0.5)
    rgb = np.empty((3, *face.shape), np.float32)
    rgb[:] = _planes(fill)
    alpha = _cover(face)
    if depth:
        lip = _cover(distance(depth))
        rgb[:] = _planes(SHADOW)
        for colour, cover in (
            (shaded(rim or fill), lip),
            (edge, alpha),
            (fill, _cover(face + depth * (0.9 if rim else 0.5))),
        ):
            rgb += (_planes(colour) - rgb) * cover
        near = np.clip(0.5 - distance(1.8 * depth) / (4.4 * depth), 0, 1)
        solid = np.maximum(alpha, lip)
        alpha = solid + (1 - solid) * SHADOW_STRENGTH * near * near * (3 - 2 * near)
    return Piece(_image(rgb, alpha), pygame.Rect(pad, pad, width, height))


def _stretched(image: pygame.Surface, wider: int, taller: int) -> pygame.Surface:
    """Repeat the middle column and the middle row."""
    if not wider and not taller:
        return image
    result = pygame.Surface((image.width + wider, image.height + taller), pygame.SRCALPHA)
    for x, width, to_x, to_width in _slices(image.width, wider):
        for y, height, to_y, to_height in _slices(image.height, taller):
            if width and height:
                target = result.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(image.subsurface(x, y, width, height).copy(), target.size, target)
    return result


def _slices(length: int, extra: int) -> list[tuple[int, int, int, int]]:
    middle = length // 2
    rest = length - middle - 1
    return [(0, middle, 0, middle), (middle, 1, middle, extra + 1), (middle + 1, rest, middle + 1 + extra, rest)]


@cached
def ring(diameter: int, thickness: int, colour: Colour, share: float = 1.0) -> Piece:
    """Return a band that runs clockwise from the top for a share of the way round."""
    x = np.arange(diameter, dtype=np.float32)[:, None] + 0.5 - diameter / 2
    y = x.T
    middle = (diameter - thickness) / 2
    alpha = _cover(np.abs(np.hypot(x, y) - middle) - thickness / 2)
    if share < 1:
        alpha *= _cover((np.arctan2(x, -y) % math.tau - share * math.tau) * middle)
    return Piece.of(_image(_planes(colour), alpha))


def _cover(distance: NDArray[np.floating]) -> Field:
    return np.asarray(np.clip(0.5 - distance, 0, 1), np.float32)


def _planes(colour: Colour) -> Field:
    return np.array(colour, np.float32)[:, None, None]


def _image(rgb: Field, alpha: Field) -> pygame.Surface:
    image = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    pixels3d(image)[:] = np.moveaxis(rgb + 0.5, 0, -1)
    pixels_alpha(image)[:] = alpha * 255 + 0.5
    return image
