"""Carries the solids near the guest's duck. The host describes them, and the guest puts copies in its own tub."""

import itertools
import math
from typing import Annotated
from weakref import WeakKeyDictionary

import pymunk
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.command import TICK, Vec
from game.sim.duck.duck import Duck
from game.sim.physics import Solid, Tub

_REACH = 280.0  # px: further than a duck gets in a round trip
_LIGHTEST = 0.001  # a bump would send anything lighter to infinity

Figure = Annotated[float, Meta(ge=-1e9, le=1e9)]  # pymunk ends the process over a NaN
Size = Annotated[float, Meta(ge=0, le=1e12)]


class ShapeData(Struct, frozen=True):
    """Describes a circle if it has one point, and otherwise a polygon with rounded corners."""

    radius: Size
    points: Annotated[tuple[tuple[Figure, Figure], ...], Meta(min_length=1, max_length=1000)]


class Motion(Struct, frozen=True):
    x: Figure
    y: Figure
    angle: Figure
    vx: Figure
    vy: Figure
    spin: Figure
    mass: Size  # 0 if no duck can push it
    moment: Size  # 0 if none can turn it


class SolidData(Struct, frozen=True):
    thing: int
    look: str
    bottom: Figure
    top: Figure
    is_pool: bool
    pieces: tuple[ShapeData, ...]
    motion: Motion | None


class SolidDescriber:
    def __init__(self) -> None:
        self._known: WeakKeyDictionary[Solid, tuple[int, SolidData]] = WeakKeyDictionary()
        self._numbers = itertools.count()

    def around(self, duck: Duck, tub: Tub) -> dict[int, SolidData]:
        solids = dict.fromkeys(touch.solid for touch in tub.touching(duck.x, duck.y, _REACH) if touch.solid.id)
        return dict(map(self._describe, solids))

    def _describe(self, solid: Solid) -> tuple[int, SolidData]:
        if solid not in self._known:
            block = SolidData(solid.id, solid.look, 0.0, 0.0, solid.is_pool, tuple(map(_piece, solid.shapes)), None)
            self._known[solid] = next(self._numbers), block
        number, block = self._known[solid]
        if solid.body or (block.bottom, block.top) != (solid.bottom, solid.top):
            block = replace(block, bottom=solid.bottom, top=solid.top, motion=solid.body and _motion(solid.body))
            self._known[solid] = number, block
        return number, block


def _piece(shape: pymunk.Shape) -> ShapeData:
    assert isinstance(shape, pymunk.Circle | pymunk.Poly)
    points = [shape.offset] if isinstance(shape, pymunk.Circle) else shape.get_vertices()
    return ShapeData(shape.radius, tuple((round(x, 3), round(y, 3)) for x, y in points))


def _motion(body: pymunk.Body) -> Motion:
    mass, moment = (0.0 if math.isinf(figure) else figure for figure in (body.mass, body.moment))
    (x, y), (vx, vy) = body.position, body.velocity
    return Motion(x, y, body.angle, vx, vy, body.angular_velocity, mass, moment)


class SolidCopies:
    """Takes the things' solids out of a tub that is never stepped, and keeps copies of the host's there instead."""

    def __init__(self, tub: Tub, currents: dict[int, Solid]) -> None:
        self._tub, self._currents = tub, currents
        self._standing: dict[int, Solid] = {}
        self._movers: dict[int, tuple[pymunk.Body, Motion]] = {}  # by thing
        for solid in tub.solids():
            if solid.id:
                tub.remove(solid)

    def arrange(self, blocks: dict[int, SolidData]) -> None:
        for number in self._standing.keys() - blocks.keys():
            self._tub.remove(self._standing.pop(number))
        self._movers = {}
        for number, block in blocks.items():
            solid = self._standing[number] = self._standing.get(number) or self._stand(block)
            solid.bottom, solid.top = block.bottom, block.top
            if (body := solid.body) and (motion := block.motion):
                body.velocity, body.angular_velocity = (motion.vx, motion.vy), motion.spin
                _put(body, (motion.x, motion.y), motion.angle)
                self._movers[block.thing] = body, motion

    def drift(self) -> None:
        """Moves each copy by one tick at its own speed."""
        for body, _ in self._movers.values():
            if (velocity := body.velocity) != (0, 0):
                _put(body, body.position + velocity * TICK, body.angle + body.angular_velocity * TICK)

    def drifted(self, thing: int) -> Vec:
        """Returns how far a thing's copy has moved since it was placed."""
        if thing not in self._movers:
            return 0.0, 0.0
        body, motion = self._movers[thing]
        return body.position.x - motion.x, body.position.y - motion.y

    def _stand(self, block: SolidData) -> Solid:
        flow = current.flow if (current := self._currents.get(block.thing)) else None
        solid = Solid(block.bottom, block.top, block.look, block.thing, None, block.is_pool, flow)
        if (motion := block.motion) and motion.mass:
            solid.body = pymunk.Body(max(motion.mass, _LIGHTEST), max(motion.moment or math.inf, _LIGHTEST))
        elif motion:
            solid.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body = solid.body or self._tub.ground
        solid.shapes = [
            pymunk.Poly(body, points, radius=radius) if len(points) > 1 else pymunk.Circle(body, radius, points[0])
            for radius, points in ((piece.radius, piece.points) for piece in block.pieces)
        ]
        self._tub.add(solid)
        return solid


def _put(body: pymunk.Body, place: Vec, angle: float) -> None:
    body.position, body.angle = place, angle
    if body.space:
        body.space.reindex_shapes_for_body(body)
