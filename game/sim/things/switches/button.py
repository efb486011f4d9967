"""A button is a switch that a pound turns on, for good or for a set time."""

from game.core.command import ticks
from game.core.geometry import apart
from game.kinds.switches.button import BUTTON, ButtonProperties, ButtonView
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.things.switches.switch import SAME_LEVEL, Switch


class PoundButton(Switch[ButtonProperties]):
    kind = BUTTON

    time_left: float = 0.0  # share of the time for which it stays on

    @property
    def is_busy(self) -> bool:
        return self.state == SwitchState.ON and self.properties.seconds > 0

    def pounded(self, duck: Duck, radius: float) -> None:
        if apart(self, duck) <= self.radius + radius / 4 and abs(duck.z - self.z) < SAME_LEVEL:
            self.turn(True)
            self.time_left, self.until = 1.0, self.tub.tick + ticks(self.properties.seconds)

    def tick(self) -> None:
        if self.is_busy:
            self.time_left = max(0, self.until - self.tub.tick) / max(1, ticks(self.properties.seconds))
            self.turn(not self.is_due)

    def view(self) -> ButtonView:
        return ButtonView(*self.common(), time_left=self.time_left)
