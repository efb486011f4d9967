"""Draws the game's name, in letters moulded like bath toys."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame.surfarray import array_alpha, pixels3d

from game.app.canvas import Canvas, faded_in
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.gfx.pixels import rotated
from game.ui.kit import Piece
from game.ui.kit.letters import font, logo_letters
from game.ui.kit.motion import back_out, wave
from game.ui.kit.palette import CORAL, INK, ORANGE, SUN, WHITE, Colour

NAME = "Duckies"
TILTS = (7, -4, 4, -5, 5, -4, 6)  # degrees, for each letter
SIZE = 290
OUTLINE, HALO, DEPTH = 13, 25, 14
MIDDLE, ARCH = 215, 34
LIGHT = np.array([-0.42, -0.62, 0.66], np.float32)


def draw_logo(canvas: Canvas, seconds: float, top: float = 0.0) -> None:
    """The letters drop in one by one, then bob. All halos go down before any face, so they join into one sticker."""
    kit = canvas.kit
    widths = [font(SIZE).size(letter)[0] + OUTLINE * 0.9 for letter in NAME]
    x = -sum(widths) / 2
    places = []
    for index, width in enumerate(widths):
        across, since = (x + width / 2) / (sum(widths) / 2), seconds - 0.05 * index
        bob, drop = 7 * wave(seconds - 0.22 * index, 2.8), 130 * (1 - back_out(since / 0.5))
        y = top + MIDDLE + ARCH * (across**2 - 0.5) + bob - drop
        places.append((x + width / 2, y, faded_in(since)))
        x += width
    for coat in (_halo, _outline, _face):
        for letter, tilt, place in zip(NAME, TILTS, places, strict=True):
            canvas.put(coat(kit.scale, letter, tilt), *place)
    ribbon = kit.panel(kit.text(phrase("The Long Bath Home"), 60, WHITE), CORAL, WHITE, (52, 12), 60)
    canvas.bring(ribbon, 0, top + 420, seconds - 0.35)


@cached
def _halo(scale: float, letter: str, tilt: float) -> Piece:
    return _stroke(scale, letter, tilt, HALO, WHITE)


@cached
def _outline(scale: float, letter: str, tilt: float) -> Piece:
    return _stroke(scale, letter, tilt, OUTLINE, INK)


def _stroke(scale: float, letter: str, tilt: float, thickness: float, colour: Colour) -> Piece:
    """Returns the letter, grown all round and drawn out downward."""
    size = max(1, round(SIZE * scale))
    shapes = [logo_letters(letter, size, colour, outline) for outline in (0, max(1, round(thickness * scale)))]
    image = _sheet(shapes[0], colour, scale)
    for step in range(5):
        for shape in shapes:
            shape.draw(image, center=(image.width / 2, image.height / 2 + DEPTH * scale * step / 4))
    return _tilted(image, tilt)


@cached
def _face(scale: float, letter: str, tilt: float) -> Piece:
    """Blurring the letter gives it a rounded height, which is then lit."""
    shape = logo_letters(letter, max(1, round(SIZE * scale)), SUN)
    image = _sheet(shape, SUN, scale)
    shape.draw(image, center=(image.width / 2, image.height / 2))
    reach = max(1, round(9 * scale))
    height = _softened(array_alpha(image).astype(np.float32) / 255, reach) * reach * 5
    slope_x, slope_y = np.gradient(height)
    lit = (LIGHT[2] - slope_x * LIGHT[0] - slope_y * LIGHT[1]) / np.sqrt(1 + slope_x**2 + slope_y**2)
    down = np.linspace(-0.5, 0.5, image.height, dtype=np.float32)
    warmth = np.clip(0.75 - lit + down * 0.9, 0, 1)[..., None]
    rgb = np.array((255, 222, 66)) * (1 - warmth) + np.array(ORANGE) * warmth
    gloss = np.clip((lit - 0.93) / 0.05, 0, 1)[..., None] * 0.8
    pixels3d(image)[:] = rgb + (255 - rgb) * gloss
    return _tilted(image, tilt)


def _sheet(shape: Piece, colour: Colour, scale: float) -> pygame.Surface:
    margin = round(2 * (HALO + DEPTH) * scale)
    image = pygame.Surface((shape.width + margin, shape.height + margin), pygame.SRCALPHA)
    image.fill((*colour, 0))
    return image


def _tilted(image: pygame.Surface, degrees: float) -> Piece:
    turned = rotated(image, degrees)
    ink = turned.get_bounding_rect()
    return Piece(turned.subsurface(ink).copy(), turned.get_rect().move(-ink.x, -ink.y))


def _softened(field: NDArray[np.floating], reach: int) -> NDArray[np.floating]:
    """Blurs with three box blurs each way. It uses floats, as a height kept in bytes would light in bands."""
    for _ in range(6):
        sums = np.cumsum(np.pad(field, ((reach + 1, reach), (0, 0))), axis=0)
        field = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).T
    return field
