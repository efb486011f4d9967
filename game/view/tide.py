"""Water that rises and falls. Pictures count heights from the water, so it is the platforms that move."""

import functools
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from msgspec.structs import replace

from game.events import ThingChanged
from game.frame import DuckView, Frame
from game.view.painter import at
from game.view.pixels import alpha_of, washed
from game.view.scene import Scene
from game.view.terrain.plan import Plan
from game.view.terrain.relief import Relief, lowered

FOOT = 12  # map px above the lowest water over which a sunken platform fades into the depths
SURFACING = 12  # map px of a platform that show before its lace is at full strength

_DROWNED: WeakKeyDictionary[Relief, pygame.Surface] = WeakKeyDictionary()


def from_the_water(frame: Frame) -> Frame:
    """The same Frame with every height counted from the water's surface."""
    if not (water := frame.water):
        return frame
    return replace(
        frame,
        ducks=(_duck(frame.ducks[0], water), _duck(frame.ducks[1], water)),
        things={number: replace(thing, z=thing.z - water) for number, thing in frame.things.items()},
        marks=tuple(replace(mark, z=max(0.0, mark.z - water) if mark.z else 0.0) for mark in frame.marks),
        events=tuple(replace(it, z=it.z - water) if isinstance(it, ThingChanged) else it for it in frame.events),
    )


def _duck(duck: DuckView, water: float) -> DuckView:
    stream = duck.stream and replace(duck.stream, z=duck.stream.z - water)
    return replace(duck, z=duck.z - water, floor=duck.floor - water, stream=stream)


def drop_of(plan: Plan, water: float, scale: float) -> int:
    """Tidal platforms are painted at the lowest water. This is how many pixels of them are covered now."""
    return max(0, round((water - plan.ebb) * scale)) if plan.tidal else 0


def add_tidal(scene: Scene, still: list[Relief]) -> list[Relief]:
    """Returns what stands above the water, since it can hide figures."""
    water, standing, rects = scene.moment.water, [], [relief.rect for relief in still]
    drop = drop_of(scene.plan, water, scene.scale)
    for chunk in scene.chunks:
        for top, lace, corner in chunk.shores:
            if (showing := (top + scene.plan.ebb - water) / SURFACING) > 0:
                scene.afloat.append(at(lace if showing >= 1 else _faint(lace, round(showing * 4)), corner))
        if relief := chunk.tidal:
            rect = relief.rect.move(0, drop)
            if drop:
                scene.sunken.insert(0, (_drowned(relief, scene), rect))
            if dry := lowered(relief, drop, tuple(still[found] for found in rect.collidelistall(rects))):
                standing.append(dry)
    scene.standing += [(relief.image, relief.rect) for relief in standing]
    return standing


def _drowned(relief: Relief, scene: Scene) -> pygame.Surface:
    if relief not in _DROWNED:
        image = _DROWNED[relief] = washed(relief.image, scene.plan.palette.deep, 0.5)
        height = relief.heights.clip(0) / np.float32(scene.scale)
        alpha_of(image)[...] = alpha_of(image) * (height / FOOT).clip(0, 1) * (0.5 + height / 1200).clip(0, 0.75)
    return _DROWNED[relief]


@functools.lru_cache(16)
def _faint(lace: pygame.Surface, quarters: int) -> pygame.Surface:
    return washed(lace, "white", 0, quarters / 4)
