"""Where the water meets terrain that it is climbing: a frill of foam, and a wet band above that."""

import numpy as np
import pygame
from numpy.typing import NDArray

FRILL, WAVE = 8, 3  # map px: the height of the foam, and how far that varies
WET_BAND = 30  # map px
WET = np.array([215, 180, 160], np.uint16)  # multiplies blue, green and red, out of 256
FOAM = (255, 252, 240)  # blue, green and red


def wet(image: pygame.Surface, heights: NDArray[np.int16], rect: pygame.Rect, drop: int, scale: float) -> None:
    """Paint both onto a picture whose `heights` count from the water. The foam runs sideways as `drop` changes."""
    rows, columns = np.nonzero(heights.view(np.uint16) < WET_BAND * scale)
    x, y, level = (columns + rect.x) / np.float32(scale), (rows + rect.y) / np.float32(scale), drop / scale
    wave = np.sin(x / 9 + y / 13 + level / 5) * 0.6 + np.sin(x / 23 - y / 17 - level / 9)
    above = heights[rows, columns] / np.float32(scale) - WAVE * wave
    pixels = np.asarray(image.get_view()).T
    colours = pixels[rows, columns].view(np.uint8).reshape(-1, 4)
    is_wet = above < WET_BAND - 2 * WAVE
    colours[is_wet, :3] = colours[is_wet, :3] * WET >> 8
    colours[above < FRILL, :3] = FOAM
    pixels[rows, columns] = colours.view(pixels.dtype)[:, 0]
