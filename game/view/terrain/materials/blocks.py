"""The harbour's materials: alphabet blocks, bare or under a deck of planks."""

import functools
import math

import numpy as np
import shapely

from game.core.command import Vec
from game.gfx.pixels import Field, ease, from_middle, length, mix, ramp, rgb
from game.gfx.shapes import box, square_of
from game.view.terrain.solid import Material, Skin

BLOCK = 96  # px, give or take what makes a whole number of them fit
PLANK, PLANK_LENGTH = 32, 192  # px
DECK = 16  # px thick
PEN = 0.2  # half the width of a stroke, in half heights of its letter
_TEXELS, _SPAN = 96, 2.2
_PAINTS = np.hstack([rgb(paint) for paint in ("#f4564e", "#f7b52a", "#3fb873", "#3f86f0", "#9a70e8")])[..., 0]


def _arc(x: float, y: float, across: float, down: float, first: int, last: int) -> list[Vec]:
    turns = np.radians(np.linspace(first, last, 9))
    return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


_STEM: list[Vec] = [(-0.5, 0.85), (-0.5, -0.85)]
# The strokes of each letter, with y pointing down. The baked blocks are carved with these too.
LETTERS: dict[str, list[list[Vec]]] = {
    "A": [[(-0.68, 0.85), (0, -0.85), (0.68, 0.85)], [(-0.42, 0.4), (0.42, 0.4)]],
    "B": [
        [*_STEM, *_arc(0.05, -0.45, 0.42, 0.4, -90, 90), (-0.5, -0.05)],
        [*_arc(0.1, 0.4, 0.48, 0.45, -90, 90), _STEM[0]],
    ],
    "C": [_arc(0.1, 0, 0.74, 0.85, 48, 312)],
    "D": [[*_STEM, *_arc(-0.1, 0, 0.75, 0.85, -90, 90), _STEM[0]]],
    "K": [_STEM, [(0.55, -0.85), (-0.3, 0), (0.6, 0.85)]],
    "U": [[(0.6, -0.85), *_arc(0, 0.25, 0.6, 0.6, 0, 180), (-0.6, -0.85)]],
    "E": [[(0.55, 0.85), *_STEM, (0.55, -0.85)], [(-0.5, 0), (0.35, 0)]],
}


@functools.cache
def _letter_insets() -> Field:
    texels = shapely.points(*np.broadcast_arrays(*square_of(_TEXELS, _SPAN)))
    strokes = (shapely.MultiLineString(letter) for letter in LETTERS.values())
    return np.stack([PEN - shapely.distance(letter, texels) for letter in strokes]).astype(np.float32)


def _block_face(u: Field, v: Field, skin: Skin) -> Field:
    """`u` and `v` count blocks."""
    x, y = from_middle(u - 0.5, 1), from_middle(v - 0.5, 1)
    number = (np.floor(u) + np.floor(v) * 3).astype(np.intp)
    paint = _PAINTS.take(number * 2 % _PAINTS.shape[1], axis=1)
    column, row = (((at + 0.5) * _TEXELS).clip(0, _TEXELS - 1).astype(np.intp) for at in (x, y))
    letter = ramp(_letter_insets().take((number % len(LETTERS) * _TEXELS + row) * _TEXELS + column), -0.04, 0.04)
    panel, edge = ramp(box(x, y, 0.38, 0.38, 0.09), -0.008, 0.008), box(x, y, 0.5, 0.5, 0.1)
    if skin.is_flank:
        return paint * (1.12 - 0.4 * ramp(np.abs(y), 0.44, 0.48))
    if skin.is_side:
        colour = mix(paint, rgb("#fff3d8") * 1.1, panel * (1 - letter)) * 1.12
    else:  # pale and with no letters, so that a top is never taken for one more row of the face
        return mix(paint, rgb("#fffaf0"), 0.5 + 0.1 * panel) * (1 - 0.2 * ramp(edge, 0.02, -0.015))
    return colour * (1 - 0.45 * ramp(edge, 0.02, -0.015)) + ramp(edge, 0.07, 0) * (x + y) * -0.26


def _counted(place: Field, span: float) -> Field:
    """From just inside, so that a side belongs to the block above it."""
    return (place / span * 0.998 + 0.5) * max(1, round(span / BLOCK))


def _alphabet(skin: Skin, deck: float = 0.0) -> Field:
    left, north, right, south = skin.solid.footprint.bounds
    # Each solid begins at a letter and a colour of its own.
    u = _counted(skin.x - (left + right) / 2, right - left) + (left + north) // 64 % 35
    if not skin.is_side:
        return _block_face(u, _counted(skin.y - (north + south) / 2, south - north), skin)
    if skin.is_flank:
        u = u + np.ceil((south - skin.y) / BLOCK - 1).clip(0)
    tall = max(skin.solid.top - skin.solid.bottom - deck, 1)
    return _block_face(u, _counted((skin.below - deck).clip(0, tall) - tall / 2, tall) + 1, skin)


def _planks(skin: Skin) -> Field:
    row = np.floor(skin.y / PLANK)
    along, across = skin.x + row * 71, from_middle(skin.y - PLANK / 2, PLANK)
    end = np.abs(from_middle(along, PLANK_LENGTH))
    shade = np.sin(row * 12.9 + np.floor(along / PLANK_LENGTH) * 4.1) * 0.5 + 0.5
    wood = mix(rgb("#d99a62"), rgb("#ebb57e"), shade) + np.sin(across * 0.8 + 2 * np.sin(along / 47)) * 0.012
    gap = np.maximum(ramp(np.abs(across), PLANK / 2 - 2.2, PLANK / 2 - 0.8), ramp(end, 1.8, 0.6))
    nails = ramp(length(end - 11, np.abs(across) - 6), 2.4, 1.4)
    colour = mix(wood, rgb("#96603a"), np.maximum(gap * 0.8, nails * 0.7))
    colour = mix(colour * 0.95, rgb("#fff0cc"), min(0.55, skin.solid.top / 600))  # each step up is more bleached
    return mix(colour, rgb("#fff4de"), ramp(skin.inset, 13, 11.5))


def _quay(skin: Skin) -> Field:
    if not skin.is_side:
        return _planks(skin)
    if skin.solid.top - skin.solid.bottom > BLOCK * 0.75:
        under = _alphabet(skin, DECK)
    else:  # too low for a block, so it stands on piles
        pile = ramp(np.abs(from_middle(skin.x, 64)), 12, 10.5)
        under = mix(rgb("#27466e"), rgb("#d99a62"), pile) * (0.7 + 0.4 * ease(skin.below, DECK, DECK + 16))
    return mix(rgb("#fff4de"), under, ramp(skin.below, DECK - 1, DECK + 1))


ALPHABET = Material(_alphabet, bevel=6, gloss=0.12, rounding=9)
QUAY = Material(_quay, bevel=7, gloss=0.1, rounding=12)
