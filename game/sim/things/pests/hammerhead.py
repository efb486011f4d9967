"""A hammerhead is wound up by a shot, and charges at the place from which that came."""

from game.core.command import TICK, Vec
from game.core.geometry import apart, approached, bearing
from game.kinds.pests.hammerhead import HAMMERHEAD, HammerheadProperties, HammerheadView
from game.kinds.pests.ram import RamState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat, boat_under_way
from game.sim.things.pests.pest import gap_to
from game.sim.things.pests.ram import Ram

_WIND_UP = 1.4  # s in which the helm has to get out of the way
_DAZED = 0.7  # s after a run, before it swims home
_HOMING = 700.0  # px/s


class Hammerhead(Ram[HammerheadProperties]):
    kind = HAMMERHEAD
    rest = 1.9

    def build(self) -> None:
        self.radius = 56.0

    def way_from(self, boat: Boat) -> float:
        return bearing(self, boat)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.become(RamState.WINDING, _WIND_UP)
        return False

    def tick(self) -> None:
        boat = boat_under_way(self)
        if self.state == RamState.RUNNING and boat and boat.hull.is_afloat and gap_to(boat, self.x, self.y) < 20:
            boat.bump()
            self.become(RamState.MISSED, self.rest)
        elif self.state in (RamState.STRUCK, RamState.MISSED) and (self.tub.tick - self.since) * TICK > _DAZED:
            self.angle = bearing(self, self.placed) if apart(self, self.placed) > 1 else self.angle
            self.x, self.y = approached((self.x, self.y), (self.placed.x, self.placed.y), _HOMING * TICK)
        super().tick()

    def view(self) -> HammerheadView:
        return HammerheadView(*self.common(), is_lined_up=self.is_lined_up)
