"""How a trial's bot run ended, in words."""

from typing import NamedTuple

from game.core.command import TICK
from game.core.frame import Frame
from game.sim.world import World

PATIENCE = 150  # s on one leg of the route


class Verdict(NamedTuple):
    passed: bool
    remark: str


def outcome(world: World, leg: int, what: str) -> Verdict:
    frame = world.frame
    if frame.complete:
        return Verdict(True, f"{what}: {frame.tick * TICK:.0f} s, {frame.tally.knock_outs} knock-outs")
    return Verdict(False, f"{what}: stuck on leg {leg + 1}, at {places_of(world.frame)}")


def places_of(frame: Frame) -> str:
    return " and ".join(f"({duck.x:.0f}, {duck.y:.0f}, {duck.z:.0f})" for duck in frame.ducks)


def checkpoint_of(world: World) -> str:
    placed = world.level.objects.get(world.progress.checkpoint)
    return f'checkpoint "{placed.name or placed.id}"' if placed else "the start"
