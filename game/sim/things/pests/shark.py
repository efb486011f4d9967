"""A shark circles until the boat is near, and then winds up and charges at it."""

import math

from game.core.command import TICK
from game.core.geometry import along, apart, bearing, turned
from game.kinds.pests.pest import PestState
from game.kinds.pests.shark import SHARK, SharkProperties, SharkView
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat, boat_under_way
from game.sim.things.pests.pest import Pest, gap_to

_SHARK_HEIGHT = 36.0
_SHARK_TURN = 1.5  # radians/s: slow enough to be dodged
_WIND_UP, _CHARGE_TIME = 0.45, 3.0  # s


class Shark(Pest[SharkProperties]):
    kind = SHARK

    def build(self) -> None:
        self.radius = 44.0

    @property
    def notice_radius(self) -> float:
        return self.properties.notice

    def aim_priority(self, duck: Duck) -> float:
        return {PestState.WINDING: 2.5, PestState.CHARGING: 3.0, PestState.STILL: 2.0}.get(self.state, 0.0)

    def tick(self) -> None:
        boat = boat_under_way(self)
        if self.state == PestState.STILL:
            self.angle = math.remainder(self.angle + 2.2 * TICK, math.tau)
            self.x, self.y = along(self.placed, self.angle - math.pi / 2, 50)
            if boat and apart(self, boat) < self.properties.notice:
                self.become(PestState.WINDING, _WIND_UP)
        elif self.state == PestState.WINDING and boat:
            self.angle = turned(self.angle, bearing(self, boat), 8 * TICK)
            if self.is_due:
                self.become(PestState.CHARGING, _CHARGE_TIME)
        elif self.state == PestState.CHARGING:
            self._charge(boat)

    def _charge(self, boat: Boat | None) -> None:
        ahead = along(self, self.angle, self.properties.speed * TICK)
        if self.is_due or not boat or self.tub.floor_at(*ahead) > self.tub.water:
            self.become(PestState.SPENT)
            return
        self.angle, (self.x, self.y) = turned(self.angle, bearing(self, boat), _SHARK_TURN * TICK), ahead
        if gap_to(boat, self.x, self.y) < self.radius * 0.6 and boat.z < self.z + _SHARK_HEIGHT:
            boat.hull.speed = 0.0
            boat.bump()
            self.become(PestState.SPENT)

    def view(self) -> SharkView:
        return SharkView(*self.common(), vigour=self.vigour)
