"""A moving platform follows its line by the clock. Its body has a speed, which carries ducks, also as predicted."""

import math

import pymunk

from game.content.level import TUB_FLOOR
from game.content.spline import curve_of
from game.core.command import TICK, Vec
from game.core.geometry import apart
from game.core.maths import clamp
from game.kinds.kind import Still
from game.kinds.toys.moving_platform import MOVING_PLATFORM, MovingPlatformProperties, MovingPlatformView
from game.sim.physics import Solid
from game.sim.things.thing import Thing
from game.sim.things.toys.adrift import give_footprint

_JOINED = 24.0  # px between the ends of a line that is a loop
_HURRY = 5  # times as fast as it went, at which a twin goes home


class MovingPlatform(Thing[MovingPlatformProperties, Still]):
    kind = MOVING_PLATFORM

    age: int = 0  # ticks for which it has run
    is_running: bool = False
    is_going_home: bool = False

    def build(self) -> None:
        self.line, self.model = curve_of(self.placed), self.tub.tables.floats[self.properties.look]
        self.radius, self.angle = min(self.model.size) / 2, 0.0
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = Solid(TUB_FLOOR, 0.0, self.properties.look, self.id, self.body)
        give_footprint(self.solid, self.model, self.tub)
        self.settle()
        self._move()

    def settle(self) -> None:
        assert self.solid
        self.z = self.tub.water
        self.solid.top = self.z + self.model.top

    @property
    def is_busy(self) -> bool:
        return True

    def tick(self) -> None:
        self.age = self._next_age
        self.is_running = self.story.holds(self.properties.runs)
        if isinstance(twin := self.world.things.get(self.properties.twin), MovingPlatform):
            self._keep_with(twin)
        self._move()

    def _keep_with(self, twin: "MovingPlatform") -> None:
        riders = self._has_rider, twin._has_rider
        has_arrived = self._gone_at(self.age) >= self.line.length
        is_wanted = any(riders) if has_arrived else all(riders)
        self.is_going_home = self.age > 0 and (self.is_going_home or not is_wanted)
        self.is_running &= is_wanted and not has_arrived

    @property
    def _has_rider(self) -> bool:
        """Once it is under way, a duck that jumps above it still counts."""
        if not self.age:
            return any(duck.standing_on == self.id for duck in self.world.ducks)
        reach, top = self.radius + self.tuning.duck.radius, self.z + self.model.top
        return any(
            duck.standing_on == self.id or (duck.z >= top and apart(self, duck) < reach) for duck in self.world.ducks
        )

    @property
    def _next_age(self) -> int:
        return max(0, self.age - _HURRY) if self.is_going_home else self.age + self.is_running

    def reset(self) -> None:
        self.age, self.is_running, self.is_going_home = 0, False, False
        self._move()

    def _move(self) -> None:
        (self.x, self.y), (x, y) = self._place_at(self.age), self._place_at(self._next_age)
        self.body.position, self.body.velocity = (self.x, self.y), ((x - self.x) / TICK, (y - self.y) / TICK)

    def _gone_at(self, age: int) -> float:
        """Return how far a twin has gone, which rests only before it sets off."""
        return (age * TICK - self.properties.rests) * self.properties.speed

    def _place_at(self, age: int) -> Vec:
        line, speed = self.line, self.properties.speed
        if self.properties.twin:
            return line.at(clamp(self._gone_at(age), 0.0, line.length))
        rest = self.properties.rests * speed  # as the px that it would have gone meanwhile
        trips, gone = divmod(age * TICK * speed, line.length + rest)
        gone = max(0.0, gone - rest)
        is_returning = trips % 2 and math.dist(line.at(0), line.at(line.length)) > _JOINED
        return line.at(line.length - gone if is_returning else gone)

    def view(self) -> MovingPlatformView:
        return MovingPlatformView(*self.common(), look=self.properties.look)
