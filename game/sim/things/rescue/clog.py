"""A clog slides up and down its pole, and washes off while the water is level with it."""

from game.core.command import TICK, Vec
from game.kinds.rescue.clog import CLOG, LEVEL_WITHIN, ClogProperties, ClogState, ClogView
from game.sim.duck.duck import Duck
from game.sim.things.rescue.spitter import Spitter

_RADIUS = 44.0  # px
_POLE_ABOVE = 70.0  # px of pole over the highest that the mud gets
_SLIP_SPEED = 260.0  # px/s
_LEAP_TIME, _FLIGHT_TIME = 1.1, 1.5  # s, of the clog and of a lump that it spits
_SPITS_WITHIN = 900.0  # px
_STOPS = (0.0, 0.74, 0.1, 1.0)  # shares of the way back from the far end of the pole, at which slips end by turns


class Clog(Spitter[ClogProperties, ClogState]):
    kind = CLOG
    hub_height = 34.0

    state: ClogState = ClogState.STUCK
    share_left: float = 1.0  # 1 is whole and 0 is gone
    slid: float = 0.0  # px above its first height
    slips_made: int = 0
    is_rising: bool = False

    def build(self) -> None:
        self.stand(_RADIUS)

    @property
    def height(self) -> float:
        return self.properties.height + self.slid

    @property
    def is_solid(self) -> bool:
        return self.state != ClogState.WASHED

    @property
    def flight_time(self) -> float:
        return _FLIGHT_TIME

    def appear(self) -> None:
        super().appear()
        if self.properties.leaps_from and self.share_left == 1:
            self.become(ClogState.LEAPING, _LEAP_TIME)

    def aim_priority(self, duck: Duck) -> float:
        return 3.0 if self.is_solid else 0.0

    def tick(self) -> None:
        about = self.properties
        self.keep_spitting(about.spits if self.is_solid else 0.0, _SPITS_WITHIN)
        if self.state == ClogState.LEAPING and self.is_due:
            self.become(ClogState.STUCK)
        elif self.state == ClogState.SLIPPING:
            far, near = (
                (about.low, about.high) if 2 * about.height > about.low + about.high else (about.high, about.low)
            )
            if self._slide_to(far + (near - far) * _STOPS[(self.slips_made - 1) % len(_STOPS)], _SLIP_SPEED):
                self.become(ClogState.STUCK)
        elif self.state == ClogState.STUCK and about.creeps:
            self.is_rising ^= self._slide_to(about.high if self.is_rising else about.low, about.creeps)

    def _slide_to(self, height: float, speed: float) -> bool:
        """Slide by one tick. Return whether it is there."""
        gap, most = height - self.height, speed * TICK
        self.slid += min(most, max(-most, gap))
        return abs(gap) <= most

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.state != ClogState.STUCK or abs(self.height - self.tub.water) > LEVEL_WITHIN:
            return False
        self.share_left = max(0.0, self.share_left - TICK / self.properties.seconds)
        if not self.share_left:
            self.become(ClogState.WASHED)
            self.story.run(self.properties.do)
        elif (1 - self.share_left) * (self.properties.slips + 1) >= self.slips_made + 1:
            self.slips_made += 1
            self.become(ClogState.SLIPPING)
        return True

    def view(self) -> ClogView:
        pole = self.properties.high + _POLE_ABOVE - self.z
        return ClogView(*self.common(), above=self.height - self.z, pole=pole, share_left=self.share_left)
