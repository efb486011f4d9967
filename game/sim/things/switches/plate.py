"""A plate is a switch that is on while a duck stands on it."""

from game.core.command import TICK
from game.core.geometry import apart
from game.core.maths import clamp
from game.kinds.switches.plate import PLATE, PRESS_TIME, TOE, PlateProperties, PlateView
from game.sim.things.switches.switch import SAME_LEVEL, Switch


class Plate(Switch[PlateProperties]):
    kind = PLATE

    pressure: float = 0.0  # 0 is up and 1 is pressed

    @property
    def is_busy(self) -> bool:
        return self.pressure > 0

    def tick(self) -> None:
        weighed = any(apart(self, d) <= self.radius + TOE and abs(d.z - self.z) < SAME_LEVEL for d in self.world.ducks)
        self.pressure = clamp(self.pressure + (1 if weighed else -1) * TICK / PRESS_TIME)
        self.turn(self.pressure > 0)

    def view(self) -> PlateView:
        return PlateView(*self.common(), pressure=self.pressure)
