"""Water that rises and falls. Pictures count heights from the water, so it is the platforms that move."""

from weakref import WeakKeyDictionary

import numpy as np
import pygame
from msgspec.structs import replace

from game.core.events import EffectPlayed, ThingChanged
from game.core.frame import DuckView, Frame
from game.gfx.cache import cached_briefly
from game.gfx.pixels import alpha_of, bounds_of, washed
from game.gfx.strip_blitter import Placement, at
from game.view.scene import Scene
from game.view.terrain.plan import Plan
from game.view.terrain.relief import NOTHING, Relief, lowered

_AT_A_HEIGHT = ThingChanged, EffectPlayed
FOOT = 12  # map px above the lowest water over which a sunken platform fades into the depths
WATERLINE_STEP = 6  # map px
SURFACING = 12  # map px of a platform that show before its lace is at full strength


class _Drowned:
    """Platforms as they look through the water."""

    def __init__(self, relief: Relief, scene: Scene) -> None:
        image = self._image = washed(relief.image, scene.plan.palette.deep, 0.5)
        height = relief.heights.clip(0) / np.float32(scene.scale)
        alpha_of(image)[...] = alpha_of(image) * (height / FOOT).clip(0, 1) * (0.5 + height / 1200).clip(0, 0.75)
        heights = np.where(relief.heights > 0, relief.heights, -NOTHING)
        self._lowest = heights.min(0), heights.min(1)  # in each column, and in each row
        self._latest = 0, (image, pygame.Rect())

    def under(self, drop: int) -> Placement:
        """Only as much of the picture as is under water, and its place in the whole."""
        if drop != self._latest[0]:
            wet = bounds_of(self._lowest[0] < drop, self._lowest[1] < drop)
            self._latest = drop, (self._image.subsurface(wet), wet)
        return self._latest[1]


_DROWNED: WeakKeyDictionary[Relief, _Drowned] = WeakKeyDictionary()


def from_the_water(frame: Frame) -> Frame:
    """The same Frame with every height counted from the water's surface."""
    if not (water := frame.water):
        return frame
    return replace(
        frame,
        ducks=(_duck(frame.ducks[0], water), _duck(frame.ducks[1], water)),
        things={number: replace(thing, z=thing.z - water) for number, thing in frame.things.items()},
        marks=tuple(replace(mark, z=max(0.0, mark.z - water) if mark.z else 0.0) for mark in frame.marks),
        events=tuple(replace(it, z=it.z - water) if isinstance(it, _AT_A_HEIGHT) else it for it in frame.events),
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
                if relief not in _DROWNED:
                    _DROWNED[relief] = _Drowned(relief, scene)
                image, wet = _DROWNED[relief].under(drop)
                scene.sunken.insert(0, (image, wet.move(rect.topleft)))
            cut = drop + _ahead_by(chunk.rect, drop, scene)
            near = relief.rect.move(0, cut).collidelistall(rects)
            if dry := lowered(relief, cut, tuple(still[found] for found in near), scene.scale):
                standing.append(dry)
                scene.standing.append((dry.image, dry.rect.move(0, drop - cut)))
    return standing


def _ahead_by(square: pygame.Rect, drop: int, scene: Scene) -> int:
    """Return the pixels by which a chunk's waterline runs ahead of moving water, so that one cut lasts for several
    pictures. The chunks take turns.
    """
    if scene.moment.before.water == scene.moment.now.water:
        return 0
    turn = square.x // square.width + 2 * (square.y // square.height)
    return (turn - drop) % max(1, round(WATERLINE_STEP * scene.scale))


@cached_briefly
def _faint(lace: pygame.Surface, quarters: int) -> pygame.Surface:
    return washed(lace, "white", 0, quarters / 4)
