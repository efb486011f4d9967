"""A bell is a switch that hangs in the air, and that a duck turns on by touching it."""

from game.kinds.switches.bell import BELL, BellProperties, BellView
from game.kinds.switches.switch import SwitchState
from game.sim.things.finds.glow_star import is_touched
from game.sim.things.switches.switch import Switch


class Bell(Switch[BellProperties]):
    kind = BELL
    is_buoyant = True

    def build(self) -> None:
        self.radius = 40.0

    @property
    def is_busy(self) -> bool:
        return self.state == SwitchState.ON and self.properties.seconds > 0

    def tick(self) -> None:
        if is_touched(self, self.properties.above):
            self.turn(True, self.properties.seconds)
        elif self.is_busy and self.is_due:
            self.turn(False)

    def view(self) -> BellView:
        return BellView(*self.common(), above=self.properties.above)
