"""The east and west faces of a solid. They are edge-on to the eye, so they are drawn leaning out toward the foot."""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.gfx.pixels import Field, mix, packed, ramp, rgb, surface_of
from game.view.terrain.materials.lighting import lit_side
from game.view.terrain.patch import Patch, Steps
from game.view.terrain.relief import NOTHING, Relief
from game.view.terrain.solid import DrawnSlab, Skin

DEEPEST_PATTERN = 5  # px inside the edge from which a flank takes its colour, past any seam
BOUNCED_LIGHT = 0.55  # share of its unshaded colour that a flank keeps, or a thin one would be a dark smear


def flanks(solid: DrawnSlab, rect: pygame.Rect, scale: float) -> Steps[Relief | None]:
    """Return the part of both flanks that shows in `rect`, as slices that each lie a pixel further out and lower."""
    slices, top = math.ceil(solid.lean * scale), round(solid.top * scale)
    ground = Patch(pygame.Rect(rect.left - slices, rect.top, rect.width + 2 * slices, rect.height + top), scale)
    knots = ground.inset(solid.outline, 16)
    crossings = np.flatnonzero(np.diff(knots > 0, axis=1).any(0))
    if not crossings.size:
        return None
    # Only the columns near an east or a west edge are worth the work.
    first, last = (ground.rect.left + int(knot) * ground.step for knot in (crossings[0], crossings[-1] + 1))
    if not (
        rect := rect.clip(
            first - slices - ground.step, rect.top, last - first + 2 * (slices + ground.step), rect.height
        )
    ):
        return None
    yield
    skipped = rect.left - slices - ground.rect.left
    start = skipped // ground.step
    ground = Patch(ground.rect.move_to(left=rect.left - slices, width=rect.width + 2 * slices), scale)
    whole = Patch(ground.rect.move_to(width=ground.rect.width + skipped % ground.step), scale)
    inside = whole.spread(knots[:, start : start + whole.knots()[0].size])[:, skipped % ground.step :] > 0
    height, width = rect.height, rect.width
    counts = np.pad(inside[:, slices : slices + width], ((1, 0), (0, 0))).cumsum(0, np.int16)
    hidden = counts[top + 1 :] > counts[:height]  # by the solid's own top or front
    out = np.zeros((height, width), np.int8)  # pixels east of the edge, or west of it if negative
    for reach in range(1, slices + 1):
        rows = inside[top - round(top * reach / slices) :][:height]
        for way in (reach, -reach):
            reached = rows[:, slices - way : slices - way + width] & ~hidden
            out[reached] = way
            hidden |= reached
    row, column = np.nonzero(out)
    if not row.size:
        return None
    yield
    ways = out[row, column].astype(np.intp)
    drop = np.rint(np.abs(ways) * (top / slices)).astype(np.intp)
    edge = row + top - drop, column + slices - ways
    pixels, heights = np.zeros((height, width), np.uint32), np.full((height, width), NOTHING, np.int16)
    pixels[row, column] = packed(_colour(solid, ground, edge, ways, drop))[0]
    heights[row, column] = top - drop
    return Relief(surface_of(pixels), heights, rect)


def _colour(
    solid: DrawnSlab,
    ground: Patch,
    edge: tuple[NDArray[np.intp], NDArray[np.intp]],
    ways: NDArray[np.intp],
    drop: NDArray[np.intp],
) -> Field:
    """Return one row of colours, for points `drop` pixels under the pixels `edge` of the ground."""
    (x, y), east = ground.pixels(), np.sign(ways).astype(np.float32)[None]
    below = (drop.astype(np.float32)[None] - 0.5) / ground.scale
    skin = Skin(
        solid,
        ground.scale,
        x[:, edge[1]] - east * DEEPEST_PATTERN,
        y[edge[0]].T,
        below,
        np.zeros_like(below),
        is_side=True,
        is_flank=True,
    )
    colour = lit_side(skin, east * 0.9, np.full_like(east, 0.43), solid.top)
    colour = mix(colour, mix(solid.material.paint(skin), rgb("white"), 0.2), BOUNCED_LIGHT)
    return colour * mix(rgb("#e6e4f4"), rgb("#d8d8f0"), ramp(east, -1, 1))
