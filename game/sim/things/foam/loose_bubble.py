"""The bubble that swells in a hoop is loose: each breath sends it rolling, and spray pushes it about."""

import math
from typing import TYPE_CHECKING

from msgspec import Struct

from game.core.command import TICK, Vec
from game.core.frame import Stream
from game.core.geometry import along, apart, approached, bearing, turn_between
from game.kinds.foam.hoop import GREAT_BUBBLE, INSIDE
from game.sim.duck.duck import Duck
from game.sim.things.foam.bubble_physics import MIDDLE, Bubble

if TYPE_CHECKING:
    from game.sim.world import World

_TETHER = 230.0  # px from the middle of the hoop, beyond which it does not roll
_MIDDLE_GROUND = 40.0  # px from the middle, within which it may roll any way
_VEER = 2.4  # radians by which each breath turns it, so that no one place to spray from will do
_SPRAYED_SPEED, _HOMING_SPEED = 170.0, 300.0  # px/s
_GRIP, _SPRAYED_GRIP = 150.0, 700.0  # px/s²
_HOMEWARD = 0.9  # radians from the way to the hoop, within which a jet sends it straight there
_BREATHS_A_TURN = 2


class LooseBubble(Struct):
    """Its place is given from the middle of the hoop."""

    x: float = 0.0
    y: float = 0.0
    velocity: Vec = (0.0, 0.0)
    breaths: int = 0

    @property
    def is_out(self) -> bool:
        return math.hypot(self.x, self.y) > INSIDE

    def roll(self, world: "World", bubble: Bubble, speed: float) -> None:
        """Move by one tick. `bubble` is where it is on the map, at the size that it has swollen to."""
        heading, grip = _VEER * (1 + self.breaths // _BREATHS_A_TURN), _GRIP
        if self.x * math.cos(heading) + self.y * math.sin(heading) < -_MIDDLE_GROUND:
            heading += math.pi  # it never rolls home by itself
        for duck in world.ducks:
            if _is_sprayed_by(duck, bubble, world):
                heading, speed, grip = self._pushed_toward(duck.aim), _SPRAYED_SPEED, _SPRAYED_GRIP
                duck.stream = Stream(*along(bubble, duck.aim, -bubble.radius / 2), bubble.z + MIDDLE, GREAT_BUBBLE.name)
        self.velocity = approached(self.velocity, (math.cos(heading) * speed, math.sin(heading) * speed), grip * TICK)
        rolled = self.x + self.velocity[0] * TICK, self.y + self.velocity[1] * TICK
        self.x, self.y = approached((0.0, 0.0), rolled, _TETHER)

    def _pushed_toward(self, aim: float) -> float:
        home = math.atan2(-self.y, -self.x)
        return home if abs(turn_between(aim, home)) < _HOMEWARD else aim

    def go_home(self) -> None:
        self.x, self.y = approached((self.x, self.y), (0.0, 0.0), _HOMING_SPEED * TICK)
        self.velocity = 0.0, 0.0


def _is_sprayed_by(duck: Duck, bubble: Bubble, world: "World") -> bool:
    """A jet that has found something else, such as a pump, passes it by."""
    if not duck.stream or duck.stream.hits not in ("water", "wall"):
        return False
    distance, rules = apart(duck, bubble), world.tub.tuning.spray
    slack = rules.assist_aimed + math.atan2(bubble.radius, distance)
    is_aimed = abs(turn_between(duck.aim, bearing(duck, bubble))) < slack
    return distance < bubble.radius or (is_aimed and distance < apart(duck, duck.stream) + bubble.radius)
