"""An alarm clock rings when it is bumped, unless spray has muffled it."""

from game.core.command import Vec, ticks
from game.core.events import Bumped
from game.core.geometry import apart
from game.kinds.toys.clock import CLOCK, RADIUS, ClockProperties, ClockState
from game.sim.duck.duck import Duck
from game.sim.things.thing import Thing

_RINGING_TIME = 3.0  # s


class Clock(Thing[ClockProperties, ClockState]):
    kind = CLOCK
    hub_height = 56.0

    state: ClockState = ClockState.TICKING

    def build(self) -> None:
        self.stand(RADIUS)

    @property
    def is_busy(self) -> bool:
        return self.state != ClockState.TICKING

    def aim_priority(self, duck: Duck) -> float:
        return {ClockState.RINGING: 3.0, ClockState.TICKING: 2.0, ClockState.MUFFLED: 0.4}[self.state]

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.state != ClockState.MUFFLED:
            self.become(ClockState.MUFFLED)
        self.until = self.tub.tick + ticks(self.properties.lasts)
        return False

    def bump(self) -> None:
        if self.state == ClockState.TICKING:
            self.become(ClockState.RINGING, _RINGING_TIME)

    def tick(self) -> None:
        if self.is_busy and self.is_due:
            self.reset()
        for event in self.tub.events.copy():
            if (
                isinstance(event, Bumped)
                and apart(self, self.world.duck(event.player)) < RADIUS + self.tuning.duck.radius + 2
            ):
                self.bump()

    def reset(self) -> None:
        if self.is_busy:
            self.become(ClockState.TICKING)
