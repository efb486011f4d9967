"""Moves what drifts on the water, and brings it home when it is lost."""

import math
from typing import TypeVar

import pymunk

from game.content.tables import FloatModel
from game.core.command import TICK, Vec, ticks
from game.core.geometry import apart, bearing
from game.kinds.toys.adrift import AdriftProperties, AdriftState
from game.sim.duck.duck import Duck
from game.sim.physics import Solid, Tub
from game.sim.things.thing import Thing

_DRAUGHT = -8.0  # px
_CORNER = 14.0  # px of rounding
_FASTEST = 520.0  # px/s, well short of tunnelling
_AT_REST = 2.0  # px/s
_SPIN_DRAG = 2.5
_CAUGHT_BY_CURRENT = 1.6  # share of the difference in speed lost each second
_AWAY = 60.0  # px from home
_DRAG_EVERY, _CHECK_EVERY = 4, 30  # ticks: calls to pymunk are the costliest thing that a float does
P = TypeVar("P", bound=AdriftProperties)


def give_footprint(solid: Solid, model: FloatModel, tub: Tub) -> None:
    """Give a solid that has a body the shape of a float."""
    assert solid.body
    if model.round:
        tub.post((0.0, 0.0), min(model.size) / 2, solid)
    else:
        core = model.size[0] - 2 * _CORNER, model.size[1] - 2 * _CORNER
        solid.shapes.append(pymunk.Poly.create_box(solid.body, core, _CORNER))


class Adrift(Thing[P, AdriftState]):
    """Anything that pymunk moves about on the water."""

    state: AdriftState = AdriftState.AFLOAT
    vx: float = 0.0
    vy: float = 0.0
    spin: float = 0.0
    abandoned: int = 0  # ticks

    def set_afloat(self, look: str, *, steady: bool) -> None:
        self.look, self.z = look, self.tub.water
        self.model = model = self.tub.tables.floats[self.look]
        self.radius = min(model.size) / 2
        moment = math.inf if steady else pymunk.moment_for_box(model.mass, model.size)
        self.body = pymunk.Body(model.mass, moment)
        self.solid = Solid(self.z + _DRAUGHT, self.z + model.top, self.look, self.id, self.body)
        give_footprint(self.solid, model, self.tub)
        self._put_body()

    def settle(self) -> None:
        assert self.solid
        self.z = self.tub.water
        self.solid.bottom, self.solid.top = self.z + _DRAUGHT, self.z + self.model.top
        self.tub.remove(self.solid)  # pymunk only asks whether two heights meet when a contact begins
        self.update_solid()

    def _put_body(self) -> None:
        self.body.position, self.body.angle = (self.x, self.y), self.angle
        self.body.velocity, self.body.angular_velocity = (self.vx, self.vy), self.spin

    @property
    def is_busy(self) -> bool:
        return self.body.velocity != (0, 0) or self._is_missed

    @property
    def _is_missed(self) -> bool:
        return self.properties.returns > 0 and apart(self, self.placed) > _AWAY

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if duck.standing_on == self.id else 2.0 if self.properties.returns else 0.5

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.push(way, self.tuning.spray.push * duck.strength * TICK)
        return False

    def pounded(self, duck: Duck, radius: float) -> None:
        if (
            (gap := apart(duck, self) - self.radius) < radius
            and duck.standing_on != self.id
            and duck.z < self.z + self.model.top
        ):
            away = bearing(duck, self)
            self.push((math.cos(away), math.sin(away)), self.tuning.air.pound_push * (1 - gap / radius / 2))

    def push(self, way: Vec, impulse: float) -> None:
        self.body.apply_impulse_at_world_point((way[0] * impulse, way[1] * impulse), self.body.position)

    def tick(self) -> None:
        x, y = self.body.position
        if x != self.x or y != self.y:
            self.x, self.y, self.angle = x, y, self.body.angle
        if (beat := self.tub.tick + self.id) % _DRAG_EVERY == 0:
            self._slow_down()
        if beat % _CHECK_EVERY == 0:
            self._come_home_if_need_be()

    def _slow_down(self) -> None:
        body, seconds = self.body, _DRAG_EVERY * TICK
        flow_x, flow_y = self.tub.flow_at(self.x, self.y) if self.world.has_currents else (0.0, 0.0)
        vx, vy = body.velocity
        if flow_x or flow_y:
            share = _CAUGHT_BY_CURRENT * seconds
            body.velocity = vx + (flow_x - vx) * share, vy + (flow_y - vy) * share
        elif speed := math.hypot(vx, vy):
            kept = min(1 - self.model.drag * seconds, _FASTEST / speed) if speed > _AT_REST else 0.0
            body.velocity = vx * kept, vy * kept
            if spin := body.angular_velocity:
                body.angular_velocity = spin * (1 - _SPIN_DRAG * seconds) if kept else 0.0

    def before_saving(self) -> None:
        (self.vx, self.vy), self.spin = self.body.velocity, self.body.angular_velocity

    def _come_home_if_need_be(self) -> None:
        if self.state == AdriftState.HOME and self.is_due:
            self.state = AdriftState.AFLOAT
        ridden = any(map(self._is_kept_by, self.world.ducks))
        self.abandoned = self.abandoned + _CHECK_EVERY if self._is_missed and not ridden else 0
        if self.abandoned > ticks(self.properties.returns) or self._is_lost():
            self.reset()

    def _is_kept_by(self, duck: Duck) -> bool:
        return apart(self, duck) < self.radius * 1.6 and duck.z > self.z

    def _is_lost(self) -> bool:
        """Say whether Dozer or a door has squeezed it into a wall."""
        inside = (touch.solid for touch in self.tub.touching(self.x, self.y, 1))
        return any(not solid.body and solid.bottom < self.z < solid.top for solid in inside)

    def reset(self) -> None:
        if apart(self, self.placed) >= 1:
            self.x, self.y, self.angle = self.placed.x, self.placed.y, self.placed.angle
            self.vx = self.vy = self.spin = 0.0
            self.abandoned = 0
            self._put_body()
            self.become(AdriftState.HOME, 0.5)
