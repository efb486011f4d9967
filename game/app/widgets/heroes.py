"""Draws the big pictures of the cast, afloat on the front end's water."""

import itertools
import math

import numpy as np
import pygame
from pygame.surfarray import pixels_alpha

from game.app.canvas import Canvas, faded_in, sunk
from game.gfx.atlas import index, picture
from game.gfx.cache import cached
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import SHADOW, WATER, WHITE, mix
from game.ui.pictures import frame_at

FPS = 10
RIPPLE_SECONDS = 2.4
SQUASH = 0.42  # of a circle on the water, as the camera sees it
_RING = [(math.cos(step * math.tau / 48), SQUASH * math.sin(step * math.tau / 48)) for step in range(49)]


def hero(kit: Kit, name: str, height: float, seconds: float) -> Piece:
    """Returns a picture straight from the atlas, as at 4K these loops would push all else out of the cache."""
    sprite = f"hero/{name}"
    return Piece.of(picture(sprite, kit.thick(height), frame_at(sprite, seconds, FPS)))


def draw_afloat(canvas: Canvas, name: str, x: float, y: float, height: float, seconds: float, hop: float = 0) -> None:
    """Draws a character afloat at (x, y). It bobs up there once `seconds` passes 0."""
    if seconds <= 0:
        return
    left, top, width, tall = index()[f"hero/{name}"].box
    zoom, alpha = height / tall, faded_in(seconds)
    clock = seconds + x / 370  # so that no two move in step
    canvas.put(_shadow(canvas.kit.thick(width * zoom)), x, y, alpha)
    for lead in (0, 0.5):
        _draw_ripple(canvas, x, y - 0.03 * height, width * zoom, (clock / RIPPLE_SECONDS + lead) % 1)
    centre_x, centre_y = x + (left + width / 2) * zoom, y + (top + tall / 2) * zoom
    canvas.put(hero(canvas.kit, name, height, clock), centre_x, centre_y + sunk(seconds) - hop, alpha)


def _draw_ripple(canvas: Canvas, x: float, y: float, width: float, spread: float) -> None:
    radius = width * (0.3 + 0.32 * spread)
    colour, thickness = mix(WHITE, WATER, spread**2), canvas.kit.thick(5 * (1 - spread))
    points = [canvas.at(x + across * radius, y + down * radius) for across, down in _RING]
    for start, end in itertools.pairwise(points):
        pygame.draw.aaline(canvas.surface, colour, start, end, thickness)


@cached
def _shadow(width: int) -> Piece:
    height = max(1, round(width * SQUASH))
    out = np.hypot(np.linspace(-1, 1, width)[:, None], np.linspace(-1, 1, height))
    image = pygame.Surface((width, height), pygame.SRCALPHA)
    image.fill(SHADOW)
    pixels_alpha(image)[:] = 105 * np.clip((1 - out) / 0.35, 0, 1)
    return Piece.of(image)
