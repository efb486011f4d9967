"""A wheel is a switch that is on while spray keeps it turning."""

import math

from game.core.command import TICK, Vec
from game.core.maths import clamp
from game.kinds.switches.wheel import SPIN_DOWN_TIME, WHEEL, WHEEL_RADIUS, WORKING_SPEED, WheelProperties, WheelView
from game.sim.duck.duck import Duck
from game.sim.things.switches.switch import Switch

_SPIN_UP_TIME = 0.6  # s
_FULL_SPEED = 11.0  # radians/s


class Wheel(Switch[WheelProperties]):
    kind = WHEEL
    hub_height = 84.0

    speed: float = 0.0  # share of its full speed
    is_wet: bool = False  # since its last tick, as a cannon may tick before or after it

    def build(self) -> None:
        self.stand(WHEEL_RADIUS)

    @property
    def is_busy(self) -> bool:
        return self.speed > 0

    def aim_priority(self, duck: Duck) -> float:
        return 2.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.is_wet = True
        return False

    def tick(self) -> None:
        change = TICK / _SPIN_UP_TIME if self.is_wet else -TICK / SPIN_DOWN_TIME
        self.is_wet = False
        self.speed = clamp(self.speed + change)
        self.angle = (self.angle + self.speed * _FULL_SPEED * TICK) % math.tau
        self.turn(self.speed >= WORKING_SPEED)

    def view(self) -> WheelView:
        return WheelView(*self.common(), speed=self.speed)
