"""Soap that has got away. A jet can only push it, so it takes a duck on each side to steer it."""

import math

import pymunk

from game.core.command import TICK, Vec
from game.core.events import ThingChanged
from game.core.frame import Subject
from game.core.geometry import apart, on_arc
from game.kinds.toys.cargo import RADIUS, CargoState
from game.kinds.toys.skid import SKID, SkidEvent, SkidProperties, SkidState, SkidView
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.thing import Thing
from game.sim.things.toys.cargo import Cargo
from game.sim.things.toys.gliding import glide

_FLIGHT_TIME, _FLIGHT_HEIGHT = 0.9, 260.0  # s and px
_HEIGHT = 30.0  # px
_PUSH, _DRAG = 330.0, 1.6  # px/s² from a jet, and the share of its speed through the water that it loses each second
_SPIN = 0.03  # radians for each px that it slides
_HOME = 150.0  # px from its landmark


class Skid(Thing[SkidProperties, SkidState]):
    kind = SKID

    state: SkidState = SkidState.WAITING
    cargo: int = 0
    thrown_from: tuple[float, float, float] = (0.0, 0.0, 0.0)
    vx: float = 0.0
    vy: float = 0.0

    def build(self) -> None:
        self.radius, self.body = RADIUS, pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        solid = Solid(self.tub.water, self.tub.water + _HEIGHT, "soap", self.id, self.body)
        self.solid = self.tub.post((self.x, self.y), RADIUS, solid)

    @property
    def is_solid(self) -> bool:
        return self.state == SkidState.SLIDING

    @property
    def is_busy(self) -> bool:
        return self.state in (SkidState.FLYING, SkidState.SLIDING)

    @property
    def notice_radius(self) -> float:
        return self.properties.reach

    def aim_priority(self, duck: Duck) -> float:
        return 3.0 if self.is_solid else 0.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.vx, self.vy = self.vx + way[0] * _PUSH * TICK, self.vy + way[1] * _PUSH * TICK
        return False

    def tick(self) -> None:
        if self.state == SkidState.WAITING:
            self._snatch()
        elif self.state == SkidState.FLYING:
            share = min(1.0, (self.tub.tick - self.since) * TICK / _FLIGHT_TIME)
            landing = self.placed.x, self.placed.y, self.tub.water
            self.x, self.y, self.z = on_arc(self.thrown_from, landing, _FLIGHT_HEIGHT, share)
            if self.is_due:
                self._put_back()
                self.become(SkidState.SLIDING)
        elif self.state == SkidState.SLIDING:
            self._slide()

    def _snatch(self) -> None:
        for duck in self.world.ducks:
            cargo = self.world.things.get(duck.using or 0)
            if isinstance(cargo, Cargo) and apart(self, duck) <= self.properties.reach:
                self.cargo = cargo.id
                self.x, self.y, self.z = self.thrown_from = cargo.x, cargo.y, cargo.z
                self.world.release(duck)
                cargo.become(CargoState.PLACED)
                self.become(SkidState.FLYING, _FLIGHT_TIME)
                self.story.run(self.properties.slips)
                return

    def _slide(self) -> None:
        flow_x, flow_y = self.tub.flow_at(self.x, self.y)
        velocity = self.vx + (flow_x - self.vx) * _DRAG * TICK, self.vy + (flow_y - self.vy) * _DRAG * TICK
        (self.x, self.y), (self.vx, self.vy), bump = glide(self, velocity, _HEIGHT, self.tub)
        self.body.position = self.x, self.y
        self.angle = (self.angle + math.hypot(self.vx, self.vy) * TICK * _SPIN) % math.tau
        if bump:
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, SkidEvent.BUMPED, *bump, self.z))
        for duck in self.world.ducks:
            self.world.hud.keep_in_view(duck.player, Subject(self.x, self.y, self.z, 1.5 * _HOME))
        goal = self.world.level.objects.get(self.properties.to)
        if goal and apart(self, goal) < _HOME:
            if cargo := self._let_go():
                cargo.x, cargo.y, cargo.skids_to = self.x, self.y, (goal.x, goal.y)
            self.become(SkidState.OVER)
            self.story.run(self.properties.do)

    def _let_go(self) -> Cargo | None:
        cargo, self.cargo = self.world.things.get(self.cargo), 0
        if not isinstance(cargo, Cargo):
            return None
        cargo.become(CargoState.RESTING)
        return cargo

    def _put_back(self) -> None:
        self.body.position = self.x, self.y = self.placed.x, self.placed.y
        self.z, self.vx, self.vy = self.tub.water, 0.0, 0.0

    def vanish(self) -> None:
        self.reset()

    def reset(self) -> None:
        if self.is_busy:
            if cargo := self._let_go():
                cargo.reset()
            self._put_back()
            self.become(SkidState.WAITING)

    def view(self) -> SkidView:
        return SkidView(*self.common(), vx=self.vx, vy=self.vy)
