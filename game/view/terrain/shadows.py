"""The shade that solids throw on the water and on lower tops. Its length tells their height."""

from collections.abc import Iterable

import numpy as np
import pygame
import shapely

from game.gfx.pixels import Field, ease, mix, painted, resampled, rgb
from game.view.terrain.patch import Patch
from game.view.terrain.solid import DrawnSlab

FALL = (0.62, 0.3)  # px east and south for each px of height
BANK_FALL = (27, 39)  # px east and south
OVERHEAD_FALL = 60  # px east at most, so that the shadow still shows where to duck under
TALLEST = 360  # px of height; anything taller throws no longer a shadow
HUG = 46  # px over which the floor darkens all round the foot of a tall solid
REACH = TALLEST * FALL[0] + HUG  # no shade lies further than this from its solid
SAMPLES = 4  # along each side of the square around a knot


def shade_at(patch: Patch, solids: Iterable[DrawnSlab], floor: float, *, hugs: bool = True) -> Field:
    """Return how deep in shade each knot is, from 0 to 1, on a floor of this height. `hugs` darkens every foot."""
    x, y = patch.knots()
    shade = np.zeros((y.size, x.size), np.float32)
    swept = pygame.Surface(((x.size + 2) * SAMPLES, (y.size + 2) * SAMPLES), 0, 32)
    for solid in solids:
        if (rise := min(solid.top - floor, TALLEST)) <= 0:
            continue
        if solid.material.is_heaped:  # a bank is low at its shore, and has no hard edge
            shade = np.maximum(shade, ease(patch.inset(solid.outline, 24, BANK_FALL), -22, 16) * 0.8)
            continue
        if solid.bottom > floor:
            shade = np.maximum(shade, _from_overhead(patch, solid, rise))
            continue
        _sweep(swept, patch, solid, rise)
        if hugs and patch.is_near(solid.foot, HUG):
            strength = min(1.0, 0.3 + rise / 300)
            shade = np.maximum(shade, ease(patch.inset(solid.foot, HUG), -HUG * strength, 10) * strength)
    # A margin of one knot lets the edges be softened with no seam between patches.
    cover = pygame.surfarray.array_red(resampled(swept, (x.size + 2, y.size + 2))).T / np.float32(255)
    cover = cover[:-2] + 2 * cover[1:-1] + cover[2:]
    return np.maximum(shade, (cover[:, :-2] + 2 * cover[:, 1:-1] + cover[:, 2:]) / 16)


def may_reach(patch: Patch, solid: DrawnSlab) -> bool:
    """Say whether the solid's shade on the water may fall within the patch."""
    (west, north, east, south), rise = solid.footprint.bounds, min(solid.top, TALLEST)
    left, top, right, bottom = patch.area(HUG + solid.lean)
    if solid.footprint.contains(shapely.box(*patch.area())):
        return False
    return west < right and north < bottom and east + rise * FALL[0] > left and south + rise * FALL[1] > top


def tint(patch: Patch, shade: Field, colour: Field) -> pygame.Surface | None:
    """Return what to multiply the patch's pixels with, or None if no knot is in shade."""
    if not shade.any():
        return None
    rows, columns = ((knots - 1) * patch.step for knots in shade.shape)
    return resampled(painted(mix(rgb("white"), colour, shade)), (columns, rows))


def _from_overhead(patch: Patch, solid: DrawnSlab, rise: float) -> Field:
    """The shadow of what hangs in the air is its own shape, a comb's teeth and all, and lies level with it."""
    east = min(rise * 0.8, OVERHEAD_FALL)
    inset = patch.inset(solid.outline, 16, (east, 0))
    if solid.material.carve and inset.max() > 0:
        x, y = patch.knots()
        inset = np.minimum(inset, solid.material.carve(solid.grain, x - np.float32(east), y))
    return ease(inset, -6, 5)


def _sweep(swept: pygame.Surface, patch: Patch, solid: DrawnSlab, rise: float) -> None:
    """Fill all that the solid's edges pass over as they slide away from the light."""
    fall = np.array([rise * FALL[0], rise * FALL[1] + 6])
    starts, ends = patch.edges_near(solid.outline, fall[0] + 40)
    quads = np.stack([starts, ends, ends + fall, starts + fall], axis=1)
    samples = ((quads * patch.scale - patch.rect.topleft) / patch.step + 1.5) * SAMPLES
    for quad in np.floor(samples).tolist():
        pygame.draw.polygon(swept, "white", quad)
