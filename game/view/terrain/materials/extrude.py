"""Pulls a solid's outline up into a lit, soft-edged toy."""

import math

import numpy as np
import pygame

from game.gfx.pixels import Field, ease, length, packed, painted, ramp, rgb, surface_of
from game.view.terrain.patch import Patch, Steps
from game.view.terrain.relief import NOTHING, Heights, Relief
from game.view.terrain.solid import DrawnSlab, Skin

# The light of the baked models, in map axes.
LIGHT = (-0.45, 0.4, 0.8)
GLINT = (-0.235, 0.595, 0.768)  # half way between the light and the eye
FRONT_SLOPE = 0.72  # where the top hands the rounding of the front edge over to the side
BAND = 64  # rows painted in one step
PATTERN_REACH = 44  # px from the edge within which a material can tell how far in it is


def screen_bounds(solid: DrawnSlab, scale: float) -> pygame.Rect:
    left, north, right, south = solid.footprint.bounds
    corner = (math.floor(left * scale) - 2, math.floor((north - solid.top) * scale) - 2)
    return pygame.Rect(corner, ((right - left) * scale + 5, (south - north + solid.top - solid.bottom) * scale + 5))


def extrude(solid: DrawnSlab, rect: pygame.Rect, scale: float) -> Steps[Relief | None]:
    """The part of `solid` that shows in `rect`: its side, and its top over that."""
    top = round(solid.top * scale)
    thickness = max(2, top - round(solid.bottom * scale))
    ground = Patch(pygame.Rect(rect.left, rect.top + top - thickness, rect.width, rect.height + thickness), scale)
    knots = ground.inset(solid.outline, max(PATTERN_REACH, solid.material.bevel) + 8)
    if knots.max() < -ground.step / scale:
        return None
    yield
    # Only the columns that it reaches are worth the work.
    reached = np.flatnonzero((knots > -ground.step / scale).any(0))
    first, last = max(0, reached[0] - 1), min(knots.shape[1] - 1, reached[-1] + 1)
    slopes = np.array(np.gradient(knots, -ground.step / scale))[:, :, first : last + 1]
    rect = rect.clip(rect.left + first * ground.step, rect.top, (last - first) * ground.step, rect.height)
    ground = Patch(ground.rect.move_to(left=rect.left, width=rect.width), scale)
    inset = ground.spread(knots[:, first : last + 1])
    out_y: Field
    out_x: Field
    if solid.material.carve and rect.width > 1:
        inset = np.minimum(inset, solid.material.carve(solid.grain, *ground.pixels()))
        out_y, out_x = np.array(np.gradient(inset, -1 / scale))
    else:
        out_y, out_x = (ground.spread(slope) for slope in slopes)
    image, heights = yield from _side(solid, ground, thickness, inset, out_x, out_y)
    heights[inset[thickness:] > -0.5 / scale] = top
    x, y = ground.pixels()
    for row in range(0, rect.height, BAND):
        band = slice(thickness + row, thickness + row + BAND)
        if inset[band].max() > -1:
            yield
            skin = Skin(solid, scale, x, y[band], np.zeros((1, 1), np.float32), inset[band], is_side=False)
            image.blit(_top(skin, out_x[band], out_y[band]), (0, row))
    return Relief(image, heights, rect)


def _top(skin: Skin, out_x: Field, out_y: Field) -> pygame.Surface:
    material = skin.solid.material
    colour = material.paint(skin)
    if skin.inset.min() >= max(PATTERN_REACH, material.bevel):
        level = np.zeros((1, 1), np.float32)
        return painted(_lit(colour, level, level, material.gloss, 1.0), np.ones_like(skin.inset))
    slope = ramp(skin.inset, material.bevel, 0)
    slope *= slope * (0.97 - (0.97 - FRONT_SLOPE) * out_y.clip(0, 1))
    if material.ridge:
        slope += material.ridge(skin.inset)
    colour = _lit(colour, out_x * slope, out_y * slope, material.gloss, 1.0)
    return painted(colour, ramp(skin.inset, -0.6 / skin.scale, 0.6 / skin.scale))


def _side(
    solid: DrawnSlab, ground: Patch, thickness: int, inset: Field, out_x: Field, out_y: Field
) -> Steps[tuple[pygame.Surface, Heights]]:
    """A strip hung from every pixel of the south-facing edge."""
    height, width = len(inset) - thickness, inset.shape[1]
    pixels, heights = np.zeros((height, width), np.uint32), np.full((height, width), NOTHING, np.int16)
    rows, columns = np.nonzero((inset[:-1] > 0) & (inset[1:] <= 0))
    (x, y), tall = ground.pixels(), thickness / ground.scale
    # From the foot up and from north to south, so that where two strips overlap the nearer comes last, and wins.
    for first in reversed(range(0, thickness + 2, BAND)):
        drop = np.arange(first, min(first + BAND, thickness + 2), dtype=np.int16)
        in_sight = (rows + drop[-1] >= thickness) & (rows + first < len(inset))
        if not in_sight.any():
            continue
        yield
        edge = rows[in_sight, None], columns[in_sight, None]
        overhang = inset[edge] / (inset[edge] - inset[edge[0] + 1, edge[1]])
        below = (drop - overhang) / ground.scale
        skin = Skin(solid, ground.scale, x[0, edge[1]], y[edge[0], 0], below, np.zeros_like(overhang), is_side=True)
        alpha = ramp(below, tall + 0.5 / ground.scale, tall - 0.5 / ground.scale)
        row = edge[0] + drop - thickness
        shows = (alpha > 0) & (row >= 0) & (row < height)
        places = (row * width + edge[1])[shows]
        pixels.ravel()[places] = packed(_lit_side(skin, out_x[edge], out_y[edge], tall), alpha)[shows]
        heights.ravel()[places] = np.broadcast_to(round(solid.top * ground.scale) - drop, shows.shape)[shows]
    return surface_of(pixels), heights


def _lit_side(skin: Skin, out_x: Field, out_y: Field, tall: float) -> Field:
    material = skin.solid.material
    rounded = ease(skin.below, 0, material.bevel * 0.7)
    slope = (FRONT_SLOPE + (1 - FRONT_SLOPE) * rounded) / (length(out_x, out_y) + 1e-3)
    open_air = 1 - 0.36 * rounded - 0.3 * ease(skin.below, tall * 0.2, tall * 1.1)
    return _lit(material.paint(skin), out_x * slope, out_y * slope, material.gloss, open_air)


def _lit(colour: Field, east: Field, south: Field, gloss: float, open_air: Field | float) -> Field:
    up = np.sqrt((1 - east * east - south * south).clip(0, 1))
    light = (east * (LIGHT[0] * 0.7) + south * (LIGHT[1] * 0.5) + up * (LIGHT[2] * 0.65) + 0.49) * open_air
    shade = colour * colour * rgb("#c8c0de")  # shadows deepen in hue instead of turning grey
    lit = shade * (1 - rgb("#38332b") * ramp(light, 0.8, 0)) + (colour - shade) * light
    if gloss:
        glint = ramp(east * GLINT[0] + south * GLINT[1] + up * GLINT[2], 0.9, 1.0)
        glint *= glint
        lit += glint * glint * gloss
    return lit
