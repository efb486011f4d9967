"""How a boat moves: along its course with the current, across it with the helm, and off whatever it meets."""

import math
from typing import NamedTuple

from msgspec import Struct

from game.content.spline import Spline
from game.core.command import TICK, Button, Command, Vec
from game.core.maths import clamp
from game.kinds.boating.boat import BACKWATER_SPEED, BEAM, DECK, EASY, FULL_STEAM
from game.kinds.boating.course import HOP_HEIGHT
from game.sim.physics import Solid, Touch, Tub

GRAVITY = 1500.0  # px/s²
_THRUST = 520.0  # px/s²
_GRIP = 9.0  # share of the gap to the steered speed that the boat closes in a second
_LEAN = 1.4  # so that a stick held half forward still steers in full
_MOST_YAW = 0.34  # radians
_FENDERS = ((92.0, 38.0), (24.0, BEAM), (-60.0, BEAM - 8))  # px ahead of the middle, and radius
_STEP = 18.0  # px: it slides up onto a top this far above it
_HEAD_ON = 0.6  # the cosine beyond which a knock is a bump and not a scrape
_FUNNEL = 300.0  # px/s at which it is drawn in where its course narrows
_SINKING, _SAG, _FLOATY = 150.0, 400.0, 0.7  # px/s, px/s² and share of its steering, while it glides
_REBOUND, _DEFLECTION = 190.0, 260.0  # px/s


class Knock(NamedTuple):
    solid: Solid
    is_bump: bool


class Hull(Struct):
    distance: float = 0.0  # px along the course
    aside: float = 0.0  # px to the right of it
    z: float = 0.0
    speed: float = 0.0
    slip: float = 0.0  # px/s to the right
    rise: float = 0.0
    floor: float = 0.0

    @property
    def is_afloat(self) -> bool:
        return self.z <= self.floor and self.rise <= 0

    @property
    def yaw(self) -> float:
        return _MOST_YAW * math.tanh(self.slip / 330)

    def steer(self, helm: Command, heading: float, pace: float, steering: float) -> None:
        """Steer for one tick. As on foot, the boat goes the way that the stick points on the screen."""
        ahead, across = _relative(helm.move, heading)
        throttle = FULL_STEAM if helm.holds(Button.SPRAY) else EASY if ahead < -0.6 and self.z < HOP_HEIGHT else 1.0
        self.speed += clamp(pace * throttle - self.speed, -_THRUST * TICK, _THRUST * TICK)
        self._slide(across, steering)

    def drive(self, helm: Command, heading: float, steering: float) -> None:
        """Steer for one tick where there is no current, so that the stick also moves the boat ahead and astern."""
        ahead, across = _relative(helm.move, heading)
        self.speed += (BACKWATER_SPEED * clamp(ahead * _LEAN, -1.0, 1.0) - self.speed) * _GRIP / 2 * TICK
        self._slide(across, steering)

    def glide(self, helm: Command, heading: float, steering: float) -> None:
        """Steer for one tick under an umbrella, which lets the boat sink gently."""
        self.speed += clamp(_SINKING - self.speed, -_THRUST * TICK, _SAG * TICK)
        self._slide(_relative(helm.move, heading)[1], steering * _FLOATY)

    def _slide(self, across: float, steering: float) -> None:
        self.slip += (steering * clamp(across * _LEAN, -1.0, 1.0) - self.slip) * _GRIP * TICK

    def leap(self, height: float = HOP_HEIGHT) -> None:
        self.rise = math.sqrt(2 * GRAVITY * height)

    def run(self, width: float) -> None:
        room = max(width / 2 - BEAM, abs(self.aside) - _FUNNEL * TICK)
        self.distance, self.aside = self.distance + self.speed * TICK, self.aside + self.slip * TICK
        if abs(self.aside) > room:
            self.aside, self.slip = math.copysign(room, self.aside), self.slip * 0.7
        self.rise -= GRAVITY * TICK
        self.z += self.rise * TICK
        if self.z <= self.floor:
            self.z, self.rise = self.floor, max(0.0, self.rise)

    def meet(self, course: Spline, tub: Tub) -> Knock | None:
        """Resolve collisions: ride up on what is low, shove what floats, and bounce off the rest."""
        (x, y), heading = course.at(self.distance, self.aside), course.heading(self.distance)
        cos, sin = math.cos(heading + self.yaw), math.sin(heading + self.yaw)
        self.floor, in_the_way = tub.water, []
        for ahead, radius in _FENDERS:
            for touch in tub.touching(x + cos * ahead, y + sin * ahead, radius):
                solid = touch.solid
                if solid.is_pool or solid.bottom > self.z + 2 * DECK:
                    continue
                if solid.body:
                    self._shove(touch)
                elif solid.top <= self.z + _STEP:
                    self.floor = max(self.floor, solid.top)
                else:
                    in_the_way.append((radius - touch.distance, touch))
        return self._come_off(*max(in_the_way, key=lambda each: each[0]), heading) if in_the_way else None

    def rebound(self, across: float) -> None:
        self.speed, self.slip = -_REBOUND, across * _DEFLECTION

    def _come_off(self, depth: float, touch: Touch, heading: float) -> Knock:
        ahead, across = _relative(touch.away, heading)
        self.distance, self.aside = self.distance + ahead * depth, self.aside + across * depth
        if is_bump := ahead < -_HEAD_ON and self.speed > 0 and self.rise <= 0:
            self.rebound(across)
        elif self.slip * across < 0:
            self.slip *= 1 - abs(across)
        return Knock(touch.solid, is_bump)

    def _shove(self, touch: Touch) -> None:
        if (body := touch.solid.body) and body.body_type == body.DYNAMIC and touch.solid.top > self.z:
            body.velocity = -touch.away[0] * abs(self.speed) * 1.4, -touch.away[1] * abs(self.speed) * 1.4


def _relative(way: Vec, heading: float) -> Vec:
    """Split a vector into its part along a heading and its part to the right of it."""
    cos, sin = math.cos(heading), math.sin(heading)
    return way[0] * cos + way[1] * sin, way[1] * cos - way[0] * sin
