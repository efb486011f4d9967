"""What a duck's jumps achieve on open water with a given tuning. `game.sim.jumps` measures it."""

from typing import NamedTuple


class Jump(NamedTuple):
    rise: float  # px to its highest point
    length: float  # px from take-off to landing, with a run-up


class JumpEnvelope(NamedTuple):
    hop: Jump  # in goo, or under a load
    jump: Jump
    high_jump: Jump
    flutter: Jump
