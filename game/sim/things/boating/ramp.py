"""A ramp throws a boat into the air."""

from game.kinds.boating.ramp import RAMP, RampProperties
from game.kinds.kind import Still
from game.sim.things.thing import Thing


class Ramp(Thing[RampProperties, Still]):
    """A ramp, which faces along the course of the boat that passes it."""

    kind = RAMP

    def build(self) -> None:
        self.radius = 90.0
