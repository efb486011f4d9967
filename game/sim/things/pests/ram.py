"""A ram waits for a shot, runs in a straight line, and strikes a gong or a pirate that it was lined up with."""

import math
from typing import ClassVar, TypeVar

from game.content.properties import Properties
from game.core.command import TICK
from game.core.geometry import Located, along, apart, bearing, turn_between
from game.core.i18n import phrase
from game.kinds.pests.ram import RamState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat, boat_under_way
from game.sim.things.boating.gong import Gong
from game.sim.things.pests.pirate import Pirate
from game.sim.things.pests.puffer import Puffer
from game.sim.things.thing import Thing

_SPEED = 640.0  # px/s
RUN_TIME = 1.3  # s
REACH = _SPEED * RUN_TIME
_LINED_UP = 0.22  # radians either side, for its dots to turn gold
_CLOSE_ENOUGH = 0.38  # and for it to swerve to its mark, as the boat moves while the shot is in the air
P = TypeVar("P", bound=Properties)


class Ram(Thing[P, RamState]):
    rest: ClassVar[float]  # s from the end of a run until it is ready again

    state: RamState = RamState.READY
    mark: int = 0  # the thing that is nearest to its line
    miss: float = math.pi  # radians by which its line is off that
    is_blocked: bool = False  # a puffer is on that line

    def way_from(self, boat: Boat) -> float:
        """Return the way that it would go."""
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        return self.state != RamState.READY

    @property
    def is_lined_up(self) -> bool:
        return self.miss < _LINED_UP

    def aim_priority(self, duck: Duck) -> float:
        """A blocked ram draws the sight less than the puffer behind it does."""
        priority = 1.0 if self.is_blocked else 3.0 if self.miss < _CLOSE_ENOUGH else 2.0
        return priority * (self.state == RamState.READY)

    def tick(self) -> None:
        if self.state == RamState.RUNNING:
            self._run()
        elif self.state == RamState.READY:
            if boat := boat_under_way(self):
                self._line_up(boat)
        elif self.state == RamState.WINDING:
            if self.is_due:
                self.become(RamState.RUNNING, RUN_TIME)
        elif self.is_due:
            self.x, self.y = self.placed.x, self.placed.y
            self.become(RamState.READY)

    def _line_up(self, boat: Boat) -> None:
        self.angle = self.way_from(boat)
        misses = [
            (abs(turn_between(self.angle, bearing(self, thing))), thing.id)
            for thing in self.world.things.awake
            if isinstance(thing, Gong | Pirate) and thing.wants_a_blow and apart(self, thing) < REACH
        ]
        self.miss, self.mark = min(misses, default=(math.pi, 0))
        self.is_blocked = self.miss < _CLOSE_ENOUGH and self._is_screened(self.world.things[self.mark])
        if self.is_blocked:
            self.miss, self.world.hud.hint = math.pi, phrase("A puffer fish is in the way. Shoot it!")

    def _is_screened(self, mark: Located) -> bool:
        return any(
            math.dist((thing.x, thing.y), along(self, bearing(self, mark), apart(self, thing)))
            < thing.radius + self.radius
            for thing in self.world.things.awake
            if isinstance(thing, Puffer) and thing.is_solid and apart(self, thing) < apart(self, mark)
        )

    def strike(self) -> None:
        """Run when it has hit its mark."""
        self.become(RamState.STRUCK, self.rest)

    def _run(self) -> None:
        thing = self.world.things.get(self.mark) if self.miss < _CLOSE_ENOUGH else None
        mark = thing if isinstance(thing, Gong | Pirate) and thing.wants_a_blow else None
        if mark:
            self.angle = bearing(self, mark)
        was, (self.x, self.y) = (self.x, self.y), along(self, self.angle, _SPEED * TICK)
        if mark and apart(self, mark) < mark.radius + self.radius:
            mark.take_a_blow()
            self.strike()
        elif not mark and (self.is_due or self.tub.clear_share(was, (self.x, self.y), self.tub.water) < 1):
            self.become(RamState.MISSED, self.rest)

    def reset(self) -> None:
        self.x, self.y, self.state = self.placed.x, self.placed.y, RamState.READY
