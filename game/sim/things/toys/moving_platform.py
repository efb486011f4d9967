"""A moving platform follows its line by the clock. Its body has a speed, which carries ducks, also as predicted."""

import math

import pymunk

from game.content.level import TUB_FLOOR
from game.content.spline import curve_of
from game.core.command import TICK, Vec
from game.kinds.kind import Still
from game.kinds.toys.moving_platform import MOVING_PLATFORM, MovingPlatformProperties, MovingPlatformView
from game.sim.physics import Solid
from game.sim.things.thing import Thing
from game.sim.things.toys.adrift import give_footprint

_JOINED = 24.0  # px between the ends of a line that is a loop


class MovingPlatform(Thing[MovingPlatformProperties, Still]):
    kind = MOVING_PLATFORM

    age: int = 0  # ticks for which it has run
    is_running: bool = False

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
        self.age += self.is_running
        self.is_running = self.story.holds(self.properties.runs)
        self._move()

    def reset(self) -> None:
        self.age, self.is_running = 0, False
        self._move()

    def _move(self) -> None:
        (self.x, self.y), (x, y) = self._place_at(self.age), self._place_at(self.age + self.is_running)
        self.body.position, self.body.velocity = (self.x, self.y), ((x - self.x) / TICK, (y - self.y) / TICK)

    def _place_at(self, age: int) -> Vec:
        line, speed = self.line, self.properties.speed
        rest = self.properties.rests * speed  # as the px that it would have gone meanwhile
        trips, gone = divmod(age * TICK * speed, line.length + rest)
        gone = max(0.0, gone - rest)
        is_returning = trips % 2 and math.dist(line.at(0), line.at(line.length)) > _JOINED
        return line.at(line.length - gone if is_returning else gone)

    def view(self) -> MovingPlatformView:
        return MovingPlatformView(*self.common(), look=self.properties.look)
