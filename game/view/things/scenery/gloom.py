"""Draws darkness over an area, with a hole for each duck and for each light that a look gives off."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import pygame
import shapely

from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.core.command import Player
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import Field, Size, ease, length, painted, resampled, rgb, see_through
from game.gfx.shapes import square_of
from game.gfx.strip_blitter import BlitLayer, at
from game.kinds.scenery.gloom import GloomView
from game.view.look import Light, Look, all_looks
from game.view.scene import Scene

NIGHT, DARKEST = "#0a0c3a", 0.9
DUSK = 300  # px inside its edge at which it is fully dark
SAMPLES = 9  # along each side of a square
DUCK_LIGHT = 170  # px
Holes = tuple[tuple[pygame.Surface, Size], ...]  # each with its corner in a square


def _gloom(scene: Scene, gloom: GloomView, level: Level) -> None:
    placed, scale = level.objects[gloom.id], scene.scale
    seen = (chunk.rect for chunk in scene.chunks if chunk.rect.collidelist(scene.views) >= 0)
    squares = [(rect, shade) for rect in seen if (shade := _shade(placed, tuple(rect), scale))]
    if not squares:
        return
    lights = _lights(scene, level)
    lamps, beams = (_holes([light for light in lights if light.moves == moves], scale) for moves in (False, True))
    for rect, shade in squares:
        dark = _pierced(_lamplit(shade, _over(rect, lamps)), _over(rect, beams))
        scene.overhead.insert(0, (see_through(dark, gloom.darkness) if gloom.darkness < 1 else dark, rect))


def _lights(scene: Scene, level: Level) -> list[Light]:
    """Collects the ducks' lights, and those that the looks of things give off."""
    moment, sources = scene.moment, _light_sources()
    lights = [Light(duck.x, duck.y - duck.z, DUCK_LIGHT, moves=True) for duck in map(moment.duck, Player)]
    for thing in moment.now.things.values():
        if thing.kind in sources:
            lights += sources[thing.kind](scene, thing, level)
    return lights


@functools.cache
def _light_sources() -> dict[str, Callable[[Scene, Any, Level], Iterable[Light]]]:
    return {kind: look.lights for kind, look in all_looks().items() if look.lights}


def _holes(lights: list[Light], scale: float) -> BlitLayer:
    return BlitLayer(
        [at(_hole(radius, scale), ((x - radius) * scale, (y - radius) * scale)) for x, y, radius, _ in lights]
    )


def _over(square: pygame.Rect, holes: BlitLayer) -> Holes:
    return tuple((hole, (rect.x - square.x, rect.y - square.y)) for hole, rect in holes.touching(square))


def _pierced(shade: pygame.Surface, holes: Holes) -> pygame.Surface:
    if holes:
        shade = shade.copy()
        shade.fblits(holes, pygame.BLEND_RGBA_MULT)
    return shade


_lamplit = cached_briefly(_pierced)


@cached
def _shade(gloom: MapObject[Properties], square: tuple[int, ...], scale: float) -> pygame.Surface | None:
    area, (left, top, width, height) = gloom.outline, square
    x, y = np.meshgrid(np.linspace(left, left + width, SAMPLES), np.linspace(top, top + height, SAMPLES))
    points = shapely.points(x / scale, y / scale)
    inset = np.asarray(shapely.distance(area.boundary, points) * shapely.contains(area, points), np.float32)
    if not inset.any():
        return None
    return _evenly_dark(width, height) if inset.min() >= DUSK else _stretched(ease(inset, 0, DUSK), width, height)


@cached
def _evenly_dark(width: int, height: int) -> pygame.Surface:
    return _stretched(np.ones((2, 2), np.float32), width, height)


def _stretched(darkness: Field, width: int, height: int) -> pygame.Surface:
    return resampled(painted(rgb(NIGHT), darkness * DARKEST), (width, height))


@cached
def _hole(radius: int, scale: float) -> pygame.Surface:
    soft = painted(rgb("white"), ease(length(*square_of(64)), 0.35, 1))
    return resampled(soft, (round(2 * radius * scale),) * 2)


LOOK = Look(GloomView, _gloom)
