"""Where the water meets terrain that it is climbing: a frill of foam, and a wet band above that."""

import numpy as np
import pygame
from numpy.typing import NDArray

FRILL, WAVE = 8, 3  # map px: the height of the foam, and how far that varies
WET_BAND = 30  # map px
AWASH = 10  # map px above the water, below which a top begins to fade
FOAM = 0xF0FCFF  # as red, green and blue


def wet(image: pygame.Surface, heights: NDArray[np.int16], rect: pygame.Rect, drop: int, scale: float) -> None:
    """Paint both onto a picture whose `heights` count from the water. The foam runs sideways as `drop` changes."""
    places = np.flatnonzero(heights.view(np.uint16) < round(WET_BAND * scale))
    if not places.size:
        return
    x, level = np.arange(rect.left, rect.right) / scale, drop / scale
    wave = (np.sin(x / 9 + level / 5) * 0.6 + np.sin(x / 23 - level / 9)) * WAVE * scale
    rows, columns = np.divmod(places, rect.width)
    pixels, own = np.asarray(image.get_view()).T, heights[rows, columns]
    dry, above = pixels[rows, columns], own - wave.astype(np.int16)[columns]
    damp = dry - (dry >> 2 & 0x3F3F00) - (dry >> 3 & 0x1F001F)  # less red than blue is left
    face = np.where(above < round((WET_BAND - 2 * WAVE) * scale), damp, dry)
    face = np.where(above < round(FRILL * scale), dry & 0xFF000000 | FOAM, face)
    # A top fades as it comes awash, or all of it would go under in one frame.
    opacity = ((dry >> 24) * ((own + 1) / (AWASH * scale)).clip(0, 1)).astype(np.uint32)
    is_top = (heights[rows - 1, columns] == own) | (heights[(rows + 1) % rect.height, columns] == own)
    pixels[rows, columns] = np.where(is_top, opacity << 24 | dry & 0xFFFFFF, face)
