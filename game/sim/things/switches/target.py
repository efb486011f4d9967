"""A target is a switch that spray turns on, for good or for a set time."""

from game.core.command import Vec, ticks
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TARGET, TARGET_RADIUS, TargetProperties, TargetView
from game.sim.duck.duck import Duck
from game.sim.things.switches.switch import Switch


class Target(Switch[TargetProperties]):
    kind = TARGET
    hub_height = 58.0

    time_left: float = 0.0  # share of the time for which it stays on

    def build(self) -> None:
        self.stand(TARGET_RADIUS)

    @property
    def is_busy(self) -> bool:
        return self.state == SwitchState.ON and self.properties.seconds > 0

    def aim_priority(self, duck: Duck) -> float:
        return 2.2 if self.state == SwitchState.OFF else 2.0 * self.is_busy

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.turn(True)
        self.time_left, self.until = 1.0, self.tub.tick + ticks(self.properties.seconds)
        return False

    def tick(self) -> None:
        if self.is_busy:
            self.time_left = max(0, self.until - self.tub.tick) / max(1, ticks(self.properties.seconds))
            self.turn(not self.is_due)

    def view(self) -> TargetView:
        return TargetView(*self.common(), time_left=self.time_left, look=self.properties.look)
