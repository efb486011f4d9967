"""Shadows on the water of terrain whose height changes: gates, passing slabs, and platforms that a tide climbs."""

import functools

import numpy as np
import pygame
import shapely

from game.gfx.atlas import Sprite
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import Field, bounds_of, clear, painted, resampled, rgb
from game.gfx.strip_blitter import Placement
from game.view.scene import Scene
from game.view.terrain.gates import sinking_of
from game.view.terrain.materials.surfaces import MATERIALS
from game.view.terrain.patch import Patch
from game.view.terrain.shadows import HUG, REACH, shade_at
from game.view.terrain.solid import DrawnSlab

GRADE = 28  # px of height between one length of a shadow and the next
STEP = 16  # pixels between knots
DARKNESS = 0.55

Casters = tuple[tuple[DrawnSlab, int], ...]  # each with its px above the water


def add_moving_shadows(scene: Scene) -> None:
    covered = scene.moment.water - scene.plan.ebb
    for chunk in scene.chunks:
        rises = []
        for solid, mover_id in chunk.casters:
            share = 0.0 if mover_id is None else sinking_of(scene, mover_id)
            if share is not None and (mover_id is None or not solid.bottom):
                rises.append((solid, (solid.top - covered * solid.is_tidal) * (1 - share)))
        casters = tuple((solid, _graded(solid, rise)) for solid, rise in rises if rise > GRADE / 2)
        if casters and (shadow := _shadow(tuple(chunk.open_water), scene.scale, casters, scene.plan.palette.deep)):
            scene.afloat.insert(0, shadow)


def _graded(solid: DrawnSlab, rise: float) -> int:
    """Each solid has grades of its own, so that a tide does not change every shadow in the same frame."""
    offset = int(solid.grain.x + solid.grain.y) % GRADE
    return GRADE * round((rise - offset) / GRADE) + offset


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
def _shade(place: tuple[int, ...], scale: float, solid: DrawnSlab, rise: int) -> Field:
    return shade_at(Patch(pygame.Rect(place), scale, STEP), [solid], solid.top - rise)


@cached_briefly
def _shadow(place: tuple[int, ...], scale: float, casters: Casters, deep: str) -> Placement | None:
    patch = Patch(pygame.Rect(place), scale, STEP)
    shade = functools.reduce(np.maximum, (_shade(place, scale, solid, rise) for solid, rise in casters))
    if not (shaded := bounds_of(shade.max(0) > 0.02, shade.max(1) > 0.02)):
        return None
    knots = shaded.inflate(2, 2).clip((0, 0), shade.shape[::-1])
    small = painted(rgb(deep) * 0.35, shade[knots.top : knots.bottom, knots.left : knots.right] * DARKNESS)
    spanned = pygame.Rect(
        knots.x * patch.step, knots.y * patch.step, (knots.w - 1) * patch.step, (knots.h - 1) * patch.step
    )
    rect = spanned.move(patch.rect.topleft).clip(patch.rect)
    return resampled(small, spanned.size).subsurface((0, 0), rect.size), rect
