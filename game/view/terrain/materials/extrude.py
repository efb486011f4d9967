"""Pulls a solid's outline up into a lit, soft-edged toy."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from game.content.level import SKY
from game.gfx.pixels import Field, length, packed, painted, ramp, rgb, surface_of
from game.view.terrain import shadows
from game.view.terrain.materials import kerbs
from game.view.terrain.materials.lighting import FRONT_SLOPE, lit, lit_side
from game.view.terrain.patch import Patch, Steps
from game.view.terrain.relief import NOTHING, Heights, Relief
from game.view.terrain.solid import DrawnSlab, Skin

BAND = 64  # rows painted in one step
PATTERN_REACH = 44  # px from the edge within which a material can tell how far in it is
PAST_THE_EDGE = 12  # px out from an edge, where the floor that it drops to is looked for
BESIDE = kerbs.WIDTH + PAST_THE_EDGE + 6
SOFT_EDGE = 30  # px of bevel, from which an edge is too round to be outlined
TOP_SHADE = "#9a9ed2"  # multiplies a top that is in shadow


class Surroundings(NamedTuple):
    """What a solid stands among."""

    solids: Sequence[DrawnSlab] = ()  # those that may shade it or lie beside it
    water: float = 0.0  # its usual level
    climbs: kerbs.Climbs = kerbs.Climbs()
    is_buried: bool = False  # foam lies all round it, so stripes would invite a climb that cannot be made


def screen_bounds(solid: DrawnSlab, scale: float) -> pygame.Rect:
    left, north, right, south = solid.footprint.bounds
    left, right = left - solid.lean, right + solid.lean
    corner = (math.floor(left * scale) - 2, math.floor((north - solid.top) * scale) - 2)
    return pygame.Rect(corner, ((right - left) * scale + 5, (south - north + solid.top - solid.bottom) * scale + 5))


def extrude(solid: DrawnSlab, rect: pygame.Rect, scale: float, around: Surroundings) -> Steps[Relief | None]:
    """The part of `solid` that shows in `rect`: its side, and its top over that."""
    top = round(solid.top * scale)
    thickness = max(2, top - round(solid.bottom * scale))
    ground = Patch(pygame.Rect(rect.left, rect.top + top - thickness, rect.width, rect.height + thickness), scale)
    knots = ground.inset(solid.outline, max(PATTERN_REACH, solid.material.bevel) + 8)
    if knots.max() <= -ground.step / scale:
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
    roof = Patch(rect.move(0, top), scale, step=6)
    yield
    drop = _drop(solid, roof, around, inset[thickness:], out_x[thickness:], out_y[thickness:])
    shade = _shade(solid, roof, around)
    for row in range(0, rect.height, BAND):
        band = slice(thickness + row, thickness + row + BAND)
        if inset[band].max() > -1:
            yield
            skin = Skin(solid, scale, x, y[band], np.zeros((1, 1), np.float32), inset[band], is_side=False)
            falls = drop[row : row + BAND] if drop.size > 1 else drop
            part = _top(skin, out_x[band], out_y[band], falls, around)
            if shade:
                part.blit(shade, (0, -row), special_flags=pygame.BLEND_RGB_MULT)
            image.blit(part, (0, row))
    return Relief(image, heights, rect)


def _floors(solid: DrawnSlab, roof: Patch, around: Surroundings) -> Field | None:
    """Return the height of the floor at each pixel of `roof`, without the solid, or None if it is all water."""
    area = shapely.box(*roof.area())
    others = [it for it in around.solids if it is not solid and it.bottom < solid.top and not it.material.is_heaped]
    if not (others := sorted((it for it in others if it.footprint.intersects(area)), key=lambda it: it.top)):
        return None
    numbers = pygame.Surface(roof.rect.size, 0, 32)
    for number, other in enumerate(others, 1):
        for polygon in shapely.get_parts(roof.near(other.footprint, 4)):
            for is_hole, ring in enumerate(shapely.get_rings(polygon)):
                corners = shapely.get_coordinates(ring) * roof.scale - roof.rect.topleft
                pygame.draw.polygon(numbers, 0 if is_hole else number, corners.tolist())
    tops = np.array([around.water, *(max(around.water, other.top) for other in others)], np.float32)
    return tops.take(pygame.surfarray.pixels2d(numbers).T)


def _drop(solid: DrawnSlab, roof: Patch, around: Surroundings, inset: Field, out_x: Field, out_y: Field) -> Field:
    """Return how far the top is above what lies just past the edge that is nearest to each of its pixels."""
    margin = round(BESIDE * roof.scale)
    if solid.is_wall:
        return np.full((1, 1), SKY, np.float32)
    wider = Patch(roof.rect.inflate(2 * margin, 2 * margin), roof.scale)
    if inset.min() > kerbs.WIDTH or (floors := _floors(solid, wider, around)) is None:
        return np.full((1, 1), solid.top - around.water, np.float32)
    reach = (inset.clip(0, kerbs.WIDTH) + PAST_THE_EDGE) * roof.scale / (length(out_x, out_y) + 1e-3)
    rows = (np.arange(roof.rect.height)[:, None] + margin + out_y * reach).astype(np.intp)
    columns = (np.arange(roof.rect.width) + margin + out_x * reach).astype(np.intp)
    return solid.top - floors[rows, columns]


def _shade(solid: DrawnSlab, roof: Patch, around: Surroundings) -> pygame.Surface | None:
    """Return what to multiply the top with, if anything shades it."""
    taller = [other for other in around.solids if other.top > solid.top and not other.material.is_heaped]
    return shadows.tint(roof, shadows.shade_at(roof, taller, solid.top), rgb(TOP_SHADE)) if taller else None


def _top(skin: Skin, out_x: Field, out_y: Field, drop: Field, around: Surroundings) -> pygame.Surface:
    material, climbs = skin.solid.material, around.climbs
    colour = material.paint(skin)
    if skin.inset.min() >= max(PATTERN_REACH, material.bevel):
        level = np.zeros((1, 1), np.float32)
        return painted(lit(colour, level, level, material.gloss, 1.0), np.ones_like(skin.inset))
    slope = ramp(skin.inset, material.bevel, 0)
    slope *= slope * (0.97 - (0.97 - FRONT_SLOPE) * out_y.clip(0, 1))
    if material.ridge:
        slope += material.ridge(skin.inset)
    if skin.solid.has_kerb and not around.is_buried:
        colour = kerbs.striped(colour, skin.inset, drop, climbs)
    colour = lit(colour, out_x * slope, out_y * slope, material.gloss, 1.0)
    if material.bevel < SOFT_EDGE:
        colour = kerbs.outlined(colour, skin.inset, drop, climbs)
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
        pixels.ravel()[places] = packed(lit_side(skin, out_x[edge], out_y[edge], tall), alpha)[shows]
        heights.ravel()[places] = np.broadcast_to(round(solid.top * ground.scale) - drop, shows.shape)[shows]
    return surface_of(pixels), heights
