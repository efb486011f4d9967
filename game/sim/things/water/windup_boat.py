"""A wind-up boat laps its line until the water is let out from under it."""

import math

import pymunk
from shapely import LineString

from game.content.level import TUB_FLOOR
from game.core.command import TICK, Vec, ticks
from game.core.events import ThingChanged
from game.core.geometry import apart, bearing, turn_between, turned
from game.kinds.story.duckling import DucklingState
from game.kinds.water.windup_boat import (
    WINDUP_BOAT,
    WindupBoatEvent,
    WindupBoatProperties,
    WindupBoatState,
    WindupBoatView,
)
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Thing

_RADIUS, _HEIGHT, _DECK = 44.0, 70.0, 24.0  # px
_SLOWED_TO, _SLOWED_FOR = 0.36, 0.7  # share of its speed, and s after the jet has left it
_CATCH = 125.0  # px
_SHIES_AT = 170.0  # px
_TURNS_EVERY = ticks(0.8)  # at the most, so that two ducks cannot make it shiver
_SKIP = 26.0  # px over a dry platform


class WindupBoat(Thing[WindupBoatProperties, WindupBoatState]):
    kind = WINDUP_BOAT
    is_buoyant = True

    state: WindupBoatState = WindupBoatState.RACING
    travelled: float = 0.0  # px along its line
    way: int = 1
    wet_until: int = 0
    turned_at: int = 0

    def build(self) -> None:
        corners = list(self.placed.outline.coords)
        self._lap, self.radius = LineString([*corners, corners[0]]), _RADIUS
        self.x, self.y = self._spot(self.travelled)
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        hull = Solid(TUB_FLOOR, self.z + _HEIGHT, self.placed.kind, self.id, self.body)
        self.solid = self.tub.post((self.x, self.y), _RADIUS, hull)

    def _spot(self, travelled: float) -> Vec:
        point = self._lap.interpolate(travelled % self._lap.length)
        return point.x, point.y

    @property
    def notice_radius(self) -> float:
        return self._lap.length / 4

    @property
    def is_solid(self) -> bool:
        return self.state != WindupBoatState.CAUGHT

    def settle(self) -> None:
        super().settle()
        assert self.solid
        self.solid.top = self.z + _HEIGHT

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 if self.state in (WindupBoatState.RACING, WindupBoatState.SLOWED) else 0.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.wet_until = self.tub.tick + ticks(_SLOWED_FOR)
        return False

    def tick(self) -> None:
        if self.state == WindupBoatState.CAUGHT:
            return
        is_slow = self.tub.tick < self.wet_until
        is_skipping = self.properties.skips and self.state == WindupBoatState.RACING and not is_slow
        is_aground = self._is_dry((self.x, self.y))
        if is_aground and not is_skipping and self.z <= self.tub.floor_at(self.x, self.y):
            state = WindupBoatState.BEACHED
        else:
            state = WindupBoatState.SLOWED if is_slow and not is_aground else WindupBoatState.RACING
            self._sail(_SLOWED_TO if state == WindupBoatState.SLOWED else 1.0, is_skipping=is_skipping or is_aground)
        if state != self.state:
            self.become(state)
        self._carry_the_passenger()

    def _is_dry(self, spot: Vec) -> bool:
        return self.tub.bed_at(*spot) > self.tub.water

    def _sail(self, pace: float, *, is_skipping: bool) -> None:
        onward = self.travelled + self.way * self.properties.speed * pace * TICK
        spot = self._spot(onward)
        heading = math.atan2(spot[1] - self.y, spot[0] - self.x)
        if (self._is_dry(spot) and not is_skipping) or self._is_startled(heading):
            self.way, self.turned_at = -self.way, self.tub.tick
            self.tub.events.append(ThingChanged(self.id, self.placed.kind, WindupBoatEvent.TURNED, *self.common()[1:4]))
            return
        self.travelled, self.angle = onward, turned(self.angle, heading, 12 * TICK)
        self.body.position = self.x, self.y = spot
        self.settle()
        self.z += _SKIP * self._is_dry(spot)

    def _is_startled(self, heading: float) -> bool:
        return (
            self.properties.shy
            and self.tub.tick > self.turned_at + _TURNS_EVERY
            and any(
                apart(self, duck) < _SHIES_AT and abs(turn_between(heading, bearing(self, duck))) < 1
                for duck in self.world.ducks
            )
        )

    def _carry_the_passenger(self) -> None:
        duckling, duck = self.world.things.get(self.properties.duckling), self.world.nearest_duck(self)
        is_caught = self.state == WindupBoatState.BEACHED and apart(self, duck) < _CATCH and not duck.riding
        if isinstance(duckling, Duckling) and duckling.state in (DucklingState.LOST, DucklingState.CARRIED):
            if duckling.state == DucklingState.LOST:
                duckling.be_carried()
            duckling.x, duckling.y, duckling.z, duckling.angle = self.x, self.y, self.z + _DECK, self.angle
            self.world.mark_changed(duckling)
            if is_caught:
                duckling.join(duck)
        if is_caught:
            self.become(WindupBoatState.CAUGHT)
            self.story.run(self.properties.do)

    def view(self) -> WindupBoatView:
        bed = self.tub.bed_at(self.x, self.y)
        return WindupBoatView(*self.common(), bed=None if bed == TUB_FLOOR else bed)
