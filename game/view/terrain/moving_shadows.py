"""Shadows on the water of terrain whose height changes: gates, passing slabs, and platforms that a tide climbs."""

import functools

import numpy as np
import pygame
import shapely

from game.gfx.atlas import Sprite
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import bounds_of, clear, painted, resampled, rgb
from game.gfx.strip_blitter import Placement
from game.view.scene import Scene
from game.view.terrain.chunk import Caster
from game.view.terrain.gates import sinking_of
from game.view.terrain.materials.surfaces import MATERIALS
from game.view.terrain.patch import Patch
from game.view.terrain.shadows import HUG, REACH, shade_at
from game.view.terrain.solid import DrawnSlab

GRADE = 28  # px of height between one length of a shadow and the next
STEP = 8  # pixels between knots
DARKNESS = 0.55

Casters = tuple[tuple[DrawnSlab, int], ...]  # each with its px above the water


def add_moving_shadows(scene: Scene) -> None:
    for chunk in scene.chunks:
        casters = tuple((caster.solid, rise) for caster in chunk.casters if (rise := _rise_of(scene, caster)))
        if casters and (shadow := _shadow(tuple(chunk.open_water), scene.scale, casters, scene.plan.palette.deep)):
            scene.afloat.insert(0, shadow)


def _rise_of(scene: Scene, caster: Caster) -> int:
    """Return the height that a shadow is drawn for, or 0 if there is none."""
    solid, mover_id = caster
    share = 0.0 if mover_id is None else sinking_of(scene, mover_id)
    if share is None or (mover_id is not None and solid.bottom):
        return 0
    height = solid.top
    if solid.is_tidal:  # its shadow keeps one length, since a frame in which the water moves is dear already
        height += scene.plan.ebb
        height = max(height, GRADE) if height > scene.moment.water else 0
    return GRADE * round(height * (1 - share) / GRADE)


def box_shadow(half: float, height: float, deep: str, scale: float) -> Sprite:
    """Return the shadow of a square thing afloat, as long as that of terrain of its height."""
    return _box_shadow(half, GRADE // 2 * max(1, round(2 * height / GRADE)), deep, scale)


@cached
def _box_shadow(half: float, height: int, deep: str, scale: float) -> Sprite:
    box = DrawnSlab(shapely.box(-half, -half, half, half), 0, height, MATERIALS["sponge"], is_sheer=True)
    corner, side = round(-(half + HUG) * scale), round((2 * half + HUG + REACH) * scale)
    shadow = _shadow((corner, corner, side, side), scale, ((box, height),), deep)
    return Sprite(shadow[0], shadow[1].topleft) if shadow else Sprite(clear((1, 1)), (0, 0))


@cached_briefly
def _shadow(place: tuple[int, ...], scale: float, casters: Casters, deep: str) -> Placement | None:
    patch = Patch(pygame.Rect(place), scale, STEP)
    shade = functools.reduce(
        np.maximum, (shade_at(patch, [solid], solid.top - rise, hugs=False) for solid, rise in casters)
    )
    if not (shaded := bounds_of(shade.max(0) > 0.02, shade.max(1) > 0.02)):
        return None
    knots = shaded.inflate(2, 2).clip((0, 0), shade.shape[::-1])
    small = painted(rgb(deep) * 0.35, shade[knots.top : knots.bottom, knots.left : knots.right] * DARKNESS)
    spanned = pygame.Rect(
        knots.x * patch.step, knots.y * patch.step, (knots.w - 1) * patch.step, (knots.h - 1) * patch.step
    )
    rect = spanned.move(patch.rect.topleft).clip(patch.rect)
    return resampled(small, spanned.size).subsurface((0, 0), rect.size), rect
