"""Small repeating textures, made once for each scale."""

import functools
import math

import numpy as np

from game.gfx.cache import cached_long
from game.gfx.pixels import Field, ease, length
from game.gfx.shapes import daisy, disc, heart, square_of, star
from game.view.terrain.solid import Skin

PERIOD = 256  # map px
EMBLEMS = (star, disc, heart, daisy)
EMBLEM_TEXELS = 96


def sample(swatch: Field, skin: Skin) -> Field:
    size = len(swatch)
    rows = (skin.unfolded_y * skin.scale).astype(np.intp) % size
    return swatch.take(rows * size + (skin.x * skin.scale).astype(np.intp) % size)


@cached_long
def terry(scale: float) -> Field:
    """Light on the loops of a towel and on its soft creases, around 0."""
    size = round(PERIOD * scale)
    loops = _noise(1, size, 4.5 * scale)
    return _raked(loops, round(1.4 * scale)) * 0.03 + loops * 0.012 + _raked(_noise(2, size, 120 * scale), 9) * 0.04


@cached_long
def pores(scale: float) -> Field:
    """Light on a sponge: each hole is dark under its near lip and bright on its far one."""
    size = round(PERIOD * scale)
    light = _raked(_noise(3, size, 5 * scale), 1) * 0.022
    luck = np.random.default_rng(4)
    for cells, smallest, largest in ((5, 6, 12), (11, 1.8, 4.6)):
        for cell in np.ndindex(cells, cells):
            radius = luck.uniform(smallest, largest) * scale
            x, y = square_of(radius * 3.4, 1.7)
            hole = ease(length(x * luck.uniform(0.8, 1), y * 1.15), 1.08, 0.86)
            lip = ease(length(x * 0.9, y * 1.15 - 0.35), 1.25, 0.8)
            rows, columns = (
                (np.arange(x.size) + int((at + luck.uniform(0, 0.7)) * size / cells)) % size for at in cell
            )
            here = np.ix_(rows, columns)
            light[here] = np.minimum(light[here] + lip * (1 - hole) * 0.1, 1 - hole * (1.42 - 0.24 * y))
    return light


@functools.cache
def emblems() -> Field:
    """The insets of the shapes painted on toy blocks, each from -1.5 to 1.5."""
    return np.stack([shape(*square_of(EMBLEM_TEXELS, 1.5)) for shape in EMBLEMS])


def _noise(seed: int, size: int, wavelength: float) -> Field:
    """Smooth, seamless, and about 1 either side of 0."""
    waves = np.fft.rfft2(np.random.default_rng(seed).normal(size=(size, size)))
    pitch = np.hypot(np.fft.fftfreq(size)[:, None], np.fft.rfftfreq(size)) * wavelength
    noise = np.fft.irfft2(waves * np.exp(-math.pi * (pitch - 0.8) ** 2), (size, size))
    return np.asarray(noise / noise.std(), np.float32)


def _raked(heights: Field, distance: int) -> Field:
    """As lit from the upper left."""
    return heights - np.roll(heights, (max(1, distance),) * 2, (0, 1))
