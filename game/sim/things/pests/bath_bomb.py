"""A bath bomb skims away from the boat that shoots it."""

from game.core.command import Vec
from game.core.geometry import apart, bearing
from game.kinds.pests.bath_bomb import BATH_BOMB, BathBombProperties, BathBombView
from game.kinds.pests.ram import RamState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat
from game.sim.things.boating.gong import Gong
from game.sim.things.pests.ram import REACH, RUN_TIME, Ram


class BathBomb(Ram[BathBombProperties]):
    kind = BATH_BOMB
    rest = 1.2

    def build(self) -> None:
        self.radius = 40.0

    def appear(self) -> None:
        if self.tub.tick:
            self.become(RamState.READY)

    def way_from(self, boat: Boat) -> float:
        return bearing(boat, self)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.become(RamState.RUNNING, RUN_TIME)
        return False

    def strike(self) -> None:
        """One that `rebounds` goes on to the nearest gong that is still silent."""
        gongs = (thing for thing in self.world.things.awake if isinstance(thing, Gong) and thing.wants_a_blow)
        gong = min(gongs, key=lambda gong: apart(self, gong), default=None)
        if self.properties.rebounds and gong and apart(self, gong) < REACH:
            self.mark = gong.id
            self.become(RamState.RUNNING, RUN_TIME)
        else:
            super().strike()

    def view(self) -> BathBombView:
        return BathBombView(*self.common(), is_lined_up=self.is_lined_up)
