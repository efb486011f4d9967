"""The ways to jump, and the one loop that flies a duck through them."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from game.core.command import Button, Command, Vec
from game.core.geometry import Spot
from game.core.moves import MoveState
from game.sim.duck.duck import Duck
from game.sim.duck.machine import advance
from game.sim.duck.steering import stick_speed
from game.sim.physics import Tub

_LONGEST = 400  # ticks, for a tuning in which a duck never comes down

Technique: TypeAlias = Callable[[Duck], int]  # the buttons to hold on this tick


class Trajectory(NamedTuple):
    points: list[tuple[float, float, float]]  # one a tick, from take-off to landing
    lands_on: str

    @property
    def length(self) -> float:
        return math.dist(self.points[0][:2], self.points[-1][:2])

    @property
    def rise(self) -> float:
        return max(z for _, _, z in self.points) - self.points[0][2]


def _jump(duck: Duck) -> int:
    return Button.JUMP


def _high_jump(duck: Duck) -> int:
    return Button.JUMP | Button.CROUCH


def _flutter(duck: Duck) -> int:
    """Let go on the way down, and press again."""
    return 0 if duck.vz < 0 and not duck.has_spun and duck.command.holds(Button.JUMP) else Button.JUMP


def _dive(duck: Duck) -> int:
    """Flip at the top, and lunge out of the flip."""
    return Button.CROUCH if duck.state is MoveState.FALLING else Button.JUMP


TECHNIQUES: dict[str, Technique] = {"jump": _jump, "high jump": _high_jump, "flutter": _flutter, "dive": _dive}


def fly(duck: Duck, tub: Tub, technique: Technique, way: Vec) -> Iterator[Spot]:
    """Moves the duck with the stick held that way, and yields where it is after each tick."""
    for _ in range(_LONGEST):
        advance(duck, Command.of(way, hold=technique(duck)), tub)
        yield duck.x, duck.y, duck.z


def running_jump(duck: Duck, tub: Tub, technique: Technique) -> Trajectory:
    """Has the duck jump the way it faces, at the speed of a run-up, and follows it until it lands."""
    way = math.cos(duck.facing), math.sin(duck.facing)
    duck.command = Command.of(way)
    duck.dash(stick_speed(duck, tub))
    points = [(duck.x, duck.y, duck.z)]
    for point in fly(duck, tub, technique, way):
        points.append(point)
        if duck.grounded:
            break
    return Trajectory(points, duck.ground)
