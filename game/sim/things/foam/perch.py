"""A perch holds a lost duckling up high, where it takes a bubble to fetch it."""

from game.core.geometry import apart
from game.kinds.foam.perch import PERCH, PerchProperties
from game.kinds.kind import Still
from game.kinds.story.duckling import DucklingState
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Thing

_RADIUS, _NEST = 30.0, 176.0  # px


class Perch(Thing[PerchProperties, Still]):
    kind = PERCH

    def build(self) -> None:
        self.stand(_RADIUS)

    def tick(self) -> None:
        for thing in self.world.things.awake:
            if isinstance(thing, Duckling) and thing.state == DucklingState.LOST and apart(self, thing) < 2 * _RADIUS:
                thing.seat_at(self.x, self.y + 1, self.z + _NEST)
