"""Draws the class `gloom`."""

import numpy as np
import pygame
import shapely

from game.content.level import Level, MapObject
from game.content.properties import Properties
from game.core.geometry import along
from game.gfx.cache import cached, cached_briefly
from game.gfx.pixels import Field, Size, ease, length, painted, resampled, rgb, see_through
from game.gfx.shapes import square_of
from game.gfx.strip_blitter import BlitLayer, at
from game.kinds.boating.cannon import BallView, BarrelView
from game.kinds.scenery.gloom import GloomView
from game.kinds.scenery.prop import PropView
from game.kinds.story.npc import NpcView
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TargetView
from game.view.look import Look
from game.view.scene import Scene
from game.view.things.placing import is_speaking

NIGHT, DARKEST = "#0a0c3a", 0.9
DUSK = 300  # px inside its edge at which it is fully dark
SAMPLES = 9  # along each side of a square
DUCK_LIGHT, BALL_LIGHT, DIM_LIGHT, LIT_LIGHT = 170, 110, 84, 420  # px
BEAM = ((150, 120), (300, 170), (470, 230))  # px along a cannon's aim, and the radius there
Light = tuple[float, float, int]
Holes = tuple[tuple[pygame.Surface, Size], ...]  # each with its corner in a square


def _gloom(scene: Scene, gloom: GloomView, level: Level) -> None:
    placed, scale = level.objects[gloom.id], scene.scale
    seen = (chunk.rect for chunk in scene.chunks if chunk.rect.collidelist(scene.views) >= 0)
    squares = [(rect, shade) for rect in seen if (shade := _shade(placed, tuple(rect), scale))]
    if not squares:
        return
    lamps, beams = _holes(_lamps(scene, level), scale), _holes(_beams(scene, level), scale)
    for rect, shade in squares:
        dark = _pierced(_lamplit(shade, _over(rect, lamps)), _over(rect, beams))
        scene.overhead.insert(0, (see_through(dark, gloom.darkness) if gloom.darkness < 1 else dark, rect))


def _lamps(scene: Scene, level: Level) -> list[Light]:
    """The lights that stand still."""
    lights = []
    for thing in scene.moment.now.things.values():
        if isinstance(thing, TargetView):
            lights.append((thing.x, thing.y - 36, LIT_LIGHT if thing.state == SwitchState.ON else DIM_LIGHT))
        elif isinstance(thing, PropView) and (glow := level.tables.props[thing.look].glow):
            lights.append((thing.x, thing.y - thing.z - glow / 3, glow))
    return lights


def _beams(scene: Scene, level: Level) -> list[Light]:
    moment = scene.moment
    lights = [(duck.x, duck.y - duck.z, DUCK_LIGHT) for duck in map(moment.duck, (d.player for d in moment.now.ducks))]
    for thing in moment.now.things.values():
        if isinstance(thing, BallView):
            lights.append((thing.x, thing.y - thing.z, BALL_LIGHT))
        elif isinstance(thing, NpcView) and is_speaking(scene, thing, level):
            lights.append((thing.x, thing.y - thing.z - 40, DUCK_LIGHT))
        elif isinstance(thing, BarrelView):
            lamp = moment.thing(thing)
            lights += [(*along(lamp, lamp.angle, distance), radius) for distance, radius in BEAM]
    return lights


def _holes(lights: list[Light], scale: float) -> BlitLayer:
    return BlitLayer(
        [at(_hole(radius, scale), ((x - radius) * scale, (y - radius) * scale)) for x, y, radius in lights]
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
