"""Cuts the level into patches on which a duck's centre can rest, a square at a time as they are asked for."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.content.level import SKY, Level
from game.tools.check.reach.squares import Bounds, Square, Squares, bounds_of, polygons, widened

_MARGIN = 200.0  # px around a square from which a body can narrow it, even for a raft
_GIVE = 2.0  # px by which every body is taken to be smaller, which covers the rounding of its outline
_DUCKED = 12.0  # px under the water that a duck can get


@dataclass(frozen=True, eq=False)
class Body:
    outline: BaseGeometry
    bottom: float
    top: float
    id: int = 0
    passing: bool = False  # it is not always there

    @functools.cached_property
    def bounds(self) -> Bounds:
        return self.outline.bounds


class DriftingFloat(NamedTuple):
    radius: float
    top: float


@dataclass(frozen=True, eq=False)
class GroundPatch:
    """An area that is all at one height, and in which a duck can get from any part to any other."""

    area: BaseGeometry
    height: float
    shut_by: frozenset[int] = frozenset()  # bodies that must be gone
    stands_on: int = 0  # a body that must be there
    water: float | None = None  # the level that the water must have, if it is afloat
    float_: DriftingFloat | None = None  # what must have drifted here. The area is then that of its centre
    sticky: bool = False
    scalds: bool = False  # only a duck that is flown gets over it
    is_perch: bool = False  # a duck is put here by something, and cannot land here
    slack: float = 0.0  # px past its area that a duck gets without jumping

    @functools.cached_property
    def bounds(self) -> Bounds:
        return widened(self.area.bounds, self.slack)


class PatchMap:
    def __init__(self, level: Level, bodies: Iterable[Body]) -> None:
        self.build = level.tables.tuning.duck
        self.squares = Squares(level.width, level.height)
        self._tub = 0, 0, level.width, level.height
        self._bodies: defaultdict[Square, list[Body]] = defaultdict(list)
        self._pools: defaultdict[tuple[Square, str], list[BaseGeometry]] = defaultdict(list)
        self.add(bodies)
        for pool in level.pools:
            for square, part in self.squares.diced(pool.outline, 1) if pool.look != "deep" else ():
                self._pools[square, pool.look] += polygons(part)
        self.grown = functools.cache(self._grown)
        self.tops = functools.cache(self._tops)
        self.water = functools.cache(self._water)

    def add(self, bodies: Iterable[Body]) -> None:
        """Add bodies. Call this only before any patch is asked for."""
        for body in bodies:
            for square, part in self.squares.diced(shapely.simplify(body.outline, _GIVE / 2), _MARGIN):
                self._bodies[square].append(Body(part, body.bottom, body.top, body.id, body.passing))

    def bodies(self, squares: Iterable[Square]) -> Iterator[Body]:
        """Yield the bodies in these squares. One that spans several squares comes as a part from each."""
        return (body for square in squares for body in self._bodies.get(square, ()))

    def bed_at(self, x: float, y: float) -> float | None:
        """Return the top of the platform that an object placed here stands on, or None."""
        fixed = (body for body in self.bodies(self.squares.under((x, y, x, y))) if not body.id and body.top < SKY)
        point = shapely.Point(x, y)
        return max((body.top for body in fixed if shapely.dwithin(body.outline, point, 1)), default=None)

    def inside(self, radius: float) -> Polygon:
        return shapely.box(*widened(self._tub, _GIVE - min(radius, self._tub[2] / 2, self._tub[3] / 2)))

    def _grown(self, body: Body, radius: float) -> BaseGeometry:
        """Return the area in which the centre of something with this radius would touch the body."""
        return shapely.buffer(body.outline, min(radius, _MARGIN) - _GIVE, quad_segs=4)

    def _tops(self, square: Square) -> list[GroundPatch]:
        here, radius = self._bodies.get(square, []), self.build.radius
        tops: defaultdict[tuple[float, int], list[BaseGeometry]] = defaultdict(list)
        for body in here:
            if body.top < SKY:
                tops[body.top, body.id * body.passing].append(self.grown(body, radius))
        return [
            GroundPatch(area, top, shut_by, stands_on=support)
            for (top, support), shapes in tops.items()
            for area, shut_by in self._clear(
                shapely.union_all(shapes), square, radius, top, top + self.build.crouched_height
            )
        ]

    def _water(self, square: Square, level: float, float_: DriftingFloat | None) -> list[GroundPatch]:
        """Return the patches where a duck can swim, or a float drift, with the water at this level."""
        whole = shapely.box(*bounds_of(square))
        if float_:
            clear = self._clear(whole, square, max(float_.radius, self.build.radius), level, level + float_.top)
            top, slack = level + float_.top, float_.radius * math.sqrt(2) + self.build.radius
            return [GroundPatch(area, top, shut_by, water=level, float_=float_, slack=slack) for area, shut_by in clear]
        hot, goo = (shapely.union_all(self._pools.get((square, look), [])) for look in ("hot", "goo"))
        cool = shapely.difference(whole, hot)
        return [
            GroundPatch(area, level, shut_by, water=level, sticky=sticky, scalds=scalds)
            for sticky, scalds, shape in (
                (False, False, shapely.difference(cool, goo)),
                (True, False, shapely.intersection(cool, goo)),
                (False, True, hot),
            )
            for area, shut_by in self._clear(shape, square, self.build.radius, level, level - _DUCKED)
        ]

    def _clear(
        self, shape: BaseGeometry, square: Square, radius: float, feet: float, head: float
    ) -> list[tuple[Polygon, frozenset[int]]]:
        """Return the parts of a shape that fixed bodies leave free, each with the ids of the passing bodies that cover
        it.
        """
        if not (parts := polygons(shape)):
            return []
        in_the_way = [body for body in self._bodies.get(square, []) if body.top > feet and body.bottom < head]
        room = shapely.intersection(shapely.box(*bounds_of(square)), self.inside(radius))
        fixed = shapely.union_all([self.grown(body, radius) for body in in_the_way if not body.passing])
        free = shapely.difference(room, fixed) if not fixed.is_empty else room
        cut = [(p, frozenset[int]()) for p in polygons(shapely.intersection(shapely.MultiPolygon(parts), free))]
        for body in (body for body in in_the_way if body.passing and cut):
            cover, before, cut = self.grown(body, radius), cut, []
            for (area, shut_by), is_met in zip(before, shapely.intersects(cover, [a for a, _ in before]), strict=True):
                cut += [(part, shut_by) for part in (polygons(area.difference(cover)) if is_met else [area])]
                cut += [(part, shut_by | {body.id}) for part in (polygons(area.intersection(cover)) if is_met else [])]
        return cut
