"""Where the water meets terrain that it is climbing: a frill of foam, and a wet band above that."""

import numpy as np
import pygame
from numpy.typing import NDArray

FRILL, WAVE = 8, 3  # map px: the height of the foam, and how far that varies
WET_BAND = 30  # map px
FOAM = 0xF0FCFF  # as red, green and blue


def wet(image: pygame.Surface, heights: NDArray[np.int16], rect: pygame.Rect, drop: int, scale: float) -> None:
    """Paint both onto a picture whose `heights` count from the water. The foam runs sideways as `drop` changes."""
    places = np.flatnonzero(heights.view(np.uint16) < round(WET_BAND * scale))
    if not places.size:
        return
    x, level = np.arange(rect.left, rect.right) / scale, drop / scale
    wave = (np.sin(x / 9 + level / 5) * 0.6 + np.sin(x / 23 - level / 9)) * WAVE * scale
    rows, columns = np.divmod(places, rect.width)
    above = heights[rows, columns] - wave.astype(np.int16)[columns]
    pixels = np.asarray(image.get_view()).T
    dry = pixels[rows, columns]
    damp = dry - (dry >> 2 & 0x3F3F00) - (dry >> 3 & 0x1F001F)  # less red than blue is left
    shown = np.where(above < round((WET_BAND - 2 * WAVE) * scale), damp, dry)
    pixels[rows, columns] = np.where(above < round(FRILL * scale), dry & 0xFF000000 | FOAM, shown)
