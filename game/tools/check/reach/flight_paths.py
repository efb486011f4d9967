"""Decides whether walls leave a duck a way through the air from one patch to another."""

import functools
from collections.abc import Callable
from typing import TypeAlias

import shapely

from game.tools.check.reach.ground import Body, GroundPatch, PatchMap
from game.tools.check.reach.squares import Square, bounds_of, overlap, polygons, widened

TOUCHING = 0.5  # px
_ROUND = 1.02  # makes up for the corners that a buffer's few sides cut

Walls: TypeAlias = tuple[tuple[Square, tuple[Body, ...]], ...]  # those of each square within range


class FlightPaths:
    def __init__(self, ground: PatchMap) -> None:
        self._ground = ground
        self._rooms, self._touch = functools.cache(self._rooms_in), functools.cache(_touch)
        self._joined, self._near = functools.cache(self._joined_to), functools.cache(self._near_to)

    def joins(self, source: GroundPatch, target: GroundPatch, width: float, walls: Walls) -> bool:
        """Say whether there is a way between two patches that never goes further than `width` from the source."""
        if not any(self._touch(room, target) for room in self._joined(source, walls)):
            return False
        return any(self._touch(room, target) for room in self._near(source, width, walls))

    def _rooms_in(self, square: Square, walls: tuple[Body, ...]) -> list[GroundPatch]:
        ground, radius = self._ground, self._ground.build.radius
        whole = shapely.intersection(shapely.box(*bounds_of(square)), ground.inside(radius))
        free = shapely.difference(whole, shapely.union_all([ground.grown(body, radius) for body in walls]))
        return [GroundPatch(area, 0) for area in polygons(free)]

    def _joined_to(self, source: GroundPatch, walls: Walls) -> list[GroundPatch]:
        """Return the open areas that are joined to the source, at any distance. This is cheap, and rules out most
        pairs.
        """
        return _spread(source, [room for square, bodies in walls for room in self._rooms(square, bodies)], self._touch)

    def _near_to(self, source: GroundPatch, width: float, walls: Walls) -> list[GroundPatch]:
        around = shapely.buffer(shapely.simplify(source.area, 4), width * _ROUND, quad_segs=4)
        cut = [GroundPatch(part, 0) for room in self._joined(source, walls) for part in polygons(room.area & around)]
        return _spread(source, cut, _touch)


def _spread(
    source: GroundPatch, rooms: list[GroundPatch], touch: Callable[[GroundPatch, GroundPatch], bool]
) -> list[GroundPatch]:
    found = [source]
    for each in found:
        met = dict.fromkeys(room for room in rooms if touch(each, room))
        found += met
        rooms = [room for room in rooms if room not in met]
    return found[1:]


def _touch(a: GroundPatch, b: GroundPatch) -> bool:
    if not overlap(widened(a.bounds, TOUCHING), b.bounds):
        return False
    shapely.prepare(a.area)
    return bool(shapely.dwithin(a.area, b.area, TOUCHING))
