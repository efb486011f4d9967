"""A perch holds a lost duckling up high, where it takes a bubble to fetch it."""

from game.core.geometry import apart
from game.kinds.foam.perch import PERCH, PerchProperties
from game.kinds.kind import Still
from game.kinds.story.duckling import DucklingState
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Thing

_RADIUS, _NEST = 30.0, 176.0  # px
_SEEN_FROM = 1200.0  # px: its duckling must be in the nest before a wide picture shows it


class Perch(Thing[PerchProperties, Still]):
    kind = PERCH

    def build(self) -> None:
        self.stand(_RADIUS)

    def connect(self) -> None:
        ducklings = (thing for thing in self.world.things.values() if isinstance(thing, Duckling))
        self.nestlings = [duckling for duckling in ducklings if apart(self, duckling.placed) < 2 * _RADIUS]

    @property
    def notice_radius(self) -> float:
        return _SEEN_FROM

    def tick(self) -> None:
        for duckling in self.nestlings:
            if duckling.state == DucklingState.LOST:
                duckling.seat_at(self.x, self.y + 1, self.z + _NEST)
