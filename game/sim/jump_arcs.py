"""Where each kind of jump would take a duck, found by making the jump with a copy of it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from game.core.command import Button, Command, Player, ticks
from game.core.moves import MoveState
from game.sim.duck.duck import Duck
from game.sim.duck.machine import advance
from game.sim.duck.steering import stick_speed
from game.sim.world import World

_LONGEST = ticks(4)

Technique: TypeAlias = Callable[[Duck], int]  # the buttons to hold on this tick


class Arc(NamedTuple):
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


def arc_of(world: World, player: Player, technique: Technique) -> Arc:
    """With a run-up, the way the duck faces, from where it stands. The world is left as it was."""
    real, tub = world.duck(player), world.tub
    way = math.cos(real.facing), math.sin(real.facing)
    duck = Duck(player, real.x, real.y, real.z, real.safe_spot, facing=real.facing, command=Command.of(way))
    duck.move_set, duck.burdened, duck.has_headroom = real.move_set, real.burdened, real.has_headroom
    duck.dash(stick_speed(duck, tub))
    points = [(duck.x, duck.y, duck.z)]
    with _undisturbed(world):
        while len(points) == 1 or (not duck.grounded and len(points) < _LONGEST):
            advance(duck, Command.of(way, hold=technique(duck)), tub)
            points.append((duck.x, duck.y, duck.z))
    return Arc(points, duck.ground)


@contextmanager
def _undisturbed(world: World) -> Iterator[None]:
    """A move leaves events behind, and pushes floats."""
    bodies = {solid.body for thing in world.things.values() if (solid := thing.solid) and solid.body}
    speeds = [(body, body.velocity, body.angular_velocity) for body in bodies]
    events, world.tub.events = world.tub.events, []
    try:
        yield
    finally:
        world.tub.events = events
        for body, velocity, spin in speeds:
            body.velocity, body.angular_velocity = velocity, spin
