"""A dive ring swims to and fro until a duck from a cannon comes down in it."""

from game.core.command import Vec
from game.core.events import ThingChanged
from game.kinds.boating.dive_ring import DIVE_RING, RING_RADIUS, DiveRingEvent, DiveRingProperties, DiveRingView
from game.kinds.boating.duck_cannon import FLIGHT_RANGE
from game.kinds.switches.switch import SwitchState
from game.sim.things.switches.switch import Switch

_FRIGHT = 0.6  # share of its first speed that it gains with each escape


class DiveRing(Switch[DiveRingProperties]):
    kind = DIVE_RING
    is_buoyant = True

    swum: float = 0.0  # ticks, at its first speed
    escaped: int = 0

    def build(self) -> None:
        self.radius = RING_RADIUS

    @property
    def notice_radius(self) -> float:
        return FLIGHT_RANGE

    @property
    def is_wanted(self) -> bool:
        return self.present and self.state == SwitchState.OFF

    @property
    def _pace(self) -> float:
        return 1 + _FRIGHT * self.escaped

    def place_in(self, ticks: float) -> Vec:
        """Return where it will be after that many ticks."""
        return self.properties.place_after(self.placed, self.swum + ticks * self._pace)

    def tick(self) -> None:
        if self.is_wanted:
            self.swum += self._pace
            self.x, self.y = self.place_in(0)

    def take_a_dive(self) -> None:
        if self.escaped < self.properties.escapes:
            self.escaped += 1
            self.tub.events.append(
                ThingChanged(self.id, self.placed.kind, DiveRingEvent.ESCAPED, self.x, self.y, self.z)
            )
        else:
            self.turn(True)

    def view(self) -> DiveRingView:
        return DiveRingView(*self.common(), look=self.properties.look)
