"""A bath bomb skims away from the boat that shoots it, and bursts on the pirate if he is in that line."""

import math

from game.core.command import TICK, Vec
from game.core.geometry import along, apart, bearing, turn_between
from game.kinds.pests.bath_bomb import BATH_BOMB, BathBombProperties, BathBombState, BathBombView
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import boat_under_way
from game.sim.things.pests.pirate import Pirate
from game.sim.things.thing import Thing

_SPEED, _SKIM_TIME = 640.0, 1.1  # px/s, s
_LINED_UP = 0.24  # radians either side, for the dots to turn gold
_CLOSE_ENOUGH = 0.4  # and for it to swerve into him, as both move while the shot is in the air
_BACK_AFTER = {BathBombState.BURST: 12.0, BathBombState.FIZZLED: 2.5}  # s


class BathBomb(Thing[BathBombProperties, BathBombState]):
    kind = BATH_BOMB

    state: BathBombState = BathBombState.BOBBING
    miss: float = math.pi  # radians by which its way is off the pirate

    def build(self) -> None:
        self.radius = 40.0

    @property
    def is_busy(self) -> bool:
        return self.state != BathBombState.BOBBING

    def aim_priority(self, duck: Duck) -> float:
        return (3.0 if self.miss < _CLOSE_ENOUGH else 2.0) * (self.state == BathBombState.BOBBING)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.state == BathBombState.BOBBING:
            self.become(BathBombState.SKIMMING, _SKIM_TIME)
        return False

    def tick(self) -> None:
        thing = self.world.things.get(self.properties.pirate)
        pirate = thing if isinstance(thing, Pirate) and thing.fears_bath_bombs else None
        if self.state == BathBombState.SKIMMING:
            self._skim(pirate if self.miss < _CLOSE_ENOUGH else None)
        elif self.state != BathBombState.BOBBING:
            if self.is_due:
                self.x, self.y = self.placed.x, self.placed.y
                self.become(BathBombState.BOBBING)
        elif boat := boat_under_way(self):
            self.angle = bearing(boat, self)
            self.miss = abs(turn_between(self.angle, bearing(self, pirate))) if pirate else math.pi

    def _skim(self, pirate: Pirate | None) -> None:
        if pirate:
            self.angle = bearing(self, pirate)
        self.x, self.y = along(self, self.angle, _SPEED * TICK)
        if pirate and apart(self, pirate) < pirate.radius:
            pirate.take_a_blow()
            self.become(BathBombState.BURST, _BACK_AFTER[BathBombState.BURST])
        elif not pirate and (self.is_due or self.tub.floor_at(self.x, self.y) > self.tub.water):
            self.become(BathBombState.FIZZLED, _BACK_AFTER[BathBombState.FIZZLED])

    def reset(self) -> None:
        self.x, self.y, self.state = self.placed.x, self.placed.y, BathBombState.BOBBING

    def view(self) -> BathBombView:
        return BathBombView(*self.common(), is_lined_up=self.miss < _LINED_UP)
