"""Where a jump would take a duck from where it stands, found by making the jump with a copy of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.command import Player
from game.sim.duck.duck import Duck
from game.sim.jumps.flight import Technique, Trajectory, running_jump
from game.sim.world import World


def preview_jump(world: World, player: Player, technique: Technique) -> Trajectory:
    """Returns the path of a running jump the way the duck faces. The world is left as it was."""
    real = world.duck(player)
    duck = Duck(player, real.x, real.y, real.z, real.safe_spot, facing=real.facing)
    duck.move_set, duck.burdened, duck.has_headroom = real.move_set, real.burdened, real.has_headroom
    with _undisturbed(world):
        return running_jump(duck, world.tub, technique)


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
