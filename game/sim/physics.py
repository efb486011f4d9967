"""The physical world: a pymunk Space for the ground plane, with a span of height for everything in it."""

import functools
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pymunk
import shapely
from msgspec import Struct
from shapely import Polygon

from game.content.level import SKY, TUB_FLOOR, Level, Slab
from game.core.command import TICK, Vec
from game.core.events import Event
from game.core.geometry import convex_pieces

_ANYTHING = pymunk.ShapeFilter()
_RIM = 400.0  # px: thick enough that no float tunnels out
_FLOAT = 1  # a pymunk collision type


@dataclass(eq=False)
class Solid:
    """Something with a footprint and a span of height. Two things collide only if their spans overlap."""

    bottom: float
    top: float
    look: str
    id: int = 0  # the thing it belongs to; 0 for the level's fixed terrain
    body: pymunk.Body | None = None  # if it moves
    is_pool: bool = False
    flow: Callable[[float, float], Vec] | None = None  # of a pool that moves: px/s at a place
    shapes: list[pymunk.Shape] = field(default_factory=list)


class Touch(Struct, frozen=True):
    solid: Solid
    distance: float  # from the queried point to the solid's edge; negative inside
    away: Vec  # the unit vector that points out of the solid


def flow_of(touches: list[Touch], x: float, y: float) -> Vec:
    """Return the sum of the currents at a place."""
    flows = {touch.solid: flow(x, y) for touch in touches if (flow := touch.solid.flow) and touch.distance <= 0}
    return (sum(dx for dx, _ in flows.values()), sum(dy for _, dy in flows.values())) if flows else (0.0, 0.0)


@functools.lru_cache(256)
def _pieces_of(outline: Polygon) -> list[list[Vec]]:
    """Cut an outline into convex pieces. It is cached: this is most of the cost of a Tub, and loading a save builds
    several.
    """
    return list(convex_pieces(outline))


class Tub:
    def __init__(self, level: Level, seed: int) -> None:
        self.width, self.height = level.width, level.height
        self.tables = level.tables
        self.tuning = level.tables.tuning
        self.rng = random.Random(seed)
        self.tick = 0
        self.water = 0.0  # the height of its surface
        self.high_water = 0.0  # the highest that it can get
        self.events: list[Event] = []
        self.bed_at = functools.lru_cache(512)(self._bed_at)  # every thing asks on every tick that the water moves
        self._solids: dict[pymunk.Shape, Solid] = {}
        self._space = pymunk.Space()
        self.ground = self._space.static_body  # what fixed shapes belong to
        self._space.solver_mode = pymunk.SolverMode.BASELINE
        self._space.on_collision(_FLOAT, None, begin=self._meet_only_at_the_same_height)

        w, h = self.width, self.height
        for side in (
            (-_RIM, 0, 0, h),
            (w, 0, w + _RIM, h),
            (-_RIM, -_RIM, w + _RIM, 0),
            (-_RIM, h, w + _RIM, h + _RIM),
        ):
            self.add(self.slab(Slab(shapely.box(*side), TUB_FLOOR, SKY, "porcelain")))
        for slab in level.slabs:
            self.add(self.slab(slab))
        for pool in level.pools:
            if pool.look != "deep":
                self.add(self.cut(pool.outline, Solid(TUB_FLOOR, TUB_FLOOR, pool.look, is_pool=True)))

    def slab(self, slab: Slab, thing: int = 0) -> Solid:
        return self.cut(slab.outline, Solid(slab.bottom, slab.top, slab.look, thing))

    def post(self, centre: Vec, radius: float, solid: Solid) -> Solid:
        """Give `solid` a round footprint, on its body if it has one."""
        if solid.body:
            solid.body.position = centre
            solid.shapes.append(pymunk.Circle(solid.body, radius))
        else:
            solid.shapes.append(pymunk.Circle(self.ground, radius, centre))
        return solid

    def cut(self, outline: Polygon, solid: Solid) -> Solid:
        """Give `solid` a fixed footprint of any shape."""
        solid.shapes = [pymunk.Poly(self.ground, corners) for corners in _pieces_of(outline)]
        return solid

    def add(self, solid: Solid) -> None:
        if not solid.shapes or solid.shapes[0] in self._solids:
            return
        drifts = solid.body is not None and solid.body.body_type == pymunk.Body.DYNAMIC
        for shape in solid.shapes:
            shape.sensor, shape.elasticity, shape.collision_type = solid.is_pool, 0.6, _FLOAT if drifts else 0
            self._solids[shape] = solid
        self._space.add(*([solid.body] if solid.body else []), *solid.shapes)

    def remove(self, solid: Solid) -> None:
        if solid.shapes and solid.shapes[0] in self._solids:
            self._space.remove(*solid.shapes, *([solid.body] if solid.body else []))
            for shape in solid.shapes:
                del self._solids[shape]

    def solids(self) -> list[Solid]:
        return list(dict.fromkeys(self._solids.values()))

    def drift(self) -> None:
        self._space.step(TICK)

    def _meet_only_at_the_same_height(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        a, b = (self._solids[shape] for shape in arbiter.shapes)
        arbiter.process_collision = a.bottom < b.top and b.bottom < a.top

    def touching(self, x: float, y: float, radius: float) -> list[Touch]:
        solids = self._solids
        return [
            Touch(solids[hit.shape], hit.distance, hit.gradient)
            for hit in self._space.point_query((x, y), radius, _ANYTHING)
        ]

    def crossed(self, start: Vec, end: Vec, radius: float = 0.0) -> list[tuple[float, Solid]]:
        """Return the solids on a line, nearest first, each with the share of the line at which it begins."""
        hits = self._space.segment_query(start, end, radius, _ANYTHING)
        found = [(hit.alpha, solid) for hit in hits if not (solid := self._solids[hit.shape]).is_pool]
        return sorted(found, key=lambda pair: (pair[0], pair[1].id, pair[1].top))

    def clear_share(self, start: Vec, end: Vec, height: float) -> float:
        """Return the share of a line that comes before the first fixed thing that stands higher than `height`."""
        return next((share for share, s in self.crossed(start, end) if not s.body and s.top > height), 1.0)

    def is_inside(self, x: float, y: float, margin: float = 0.0) -> bool:
        return margin <= x <= self.width - margin and margin <= y <= self.height - margin

    def is_open_water(self, x: float, y: float, margin: float) -> bool:
        return self.is_inside(x, y) and not any(
            touch.solid.top > self.water or (touch.solid.is_pool and not touch.solid.flow)
            for touch in self.touching(x, y, margin)
            if not touch.solid.body
        )

    def flow_at(self, x: float, y: float) -> Vec:
        return flow_of(self.touching(x, y, 1), x, y)

    def _bed_at(self, x: float, y: float) -> float:
        """Return the top of the highest permanent platform at a place, even under water, or else TUB_FLOOR."""
        tops = [solid.top for touch in self.touching(x, y, 1) if not (solid := touch.solid).id and solid.top < SKY]
        return max(tops) if tops else TUB_FLOOR

    def floor_at(self, x: float, y: float) -> float:
        """Return the height at which a floating thing rests: the water's, or that of a platform above it."""
        return max(self.water, self.bed_at(x, y))

    def footing(self, x: float, y: float, reach: float, margin: float = 1.0) -> float | None:
        """Return the height of the top or the water at a place, things included. Return None if within `margin` there
        is hot water, an edge, or something that stands higher than `reach`.
        """
        touches = [touch for touch in self.touching(x, y, margin) if touch.solid.bottom < reach]
        tops = [touch for touch in touches if touch.solid.top > self.water]
        if not tops:
            is_hot = any(touch.solid.look == "hot" for touch in touches)
            return self.water if self.is_inside(x, y) and not is_hot else None
        highest = max(tops, key=lambda touch: (touch.solid.top, -touch.distance))
        return highest.solid.top if highest.solid.top <= reach and highest.distance <= 0 else None

    def spots_around(self, x: float, y: float) -> Iterator[Vec]:
        """Yield the point itself, then points on ever wider rings around it, south first."""
        yield x, y
        distance = 16.0
        while distance < self.width + self.height:
            for step in range(16):
                angle = math.pi / 2 + step * math.tau / 16
                yield x + math.cos(angle) * distance, y + math.sin(angle) * distance
            distance += max(16.0, distance / 8)
