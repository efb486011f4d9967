"""A clam turns on for a squirt that arrives while it yawns."""

from game.core.command import Vec, ticks
from game.core.events import ThingChanged
from game.core.geometry import apart
from game.kinds.boating.clam import CLAM, CLAM_RADIUS, ClamEvent, ClamProperties, ClamView
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import boat_under_way
from game.sim.things.switches.switch import Switch

_YAWN = ticks(1.4)
_GRACE = ticks(0.3)  # after it shuts, for a ball that was already on its way
_SULK = ticks(1.3)  # longer than a cannon's tank takes to refill one shot, so that firing blindly never works


class Clam(Switch[ClamProperties]):
    kind = CLAM
    hub_height = 30.0

    cross_until: int = 0
    shown_gape: float = 0.0  # is kept, as the view of a thing that sleeps must not follow the clock

    def build(self) -> None:
        self.stand(CLAM_RADIUS, 110)

    @property
    def is_busy(self) -> bool:
        return self.state == SwitchState.ON and self.properties.seconds > 0

    @property
    def _into_yawn(self) -> int | None:
        """Ticks since its last yawn began, or None if it is asleep or was too cross to begin it."""
        if (reach := self.properties.wakes_within) and not (
            (boat := boat_under_way(self)) and apart(self, boat) < reach
        ):
            return None
        age = (self.tub.tick - ticks(self.properties.late)) % ticks(self.properties.every)
        return age if self.tub.tick - age >= self.cross_until else None

    @property
    def _gape(self) -> float:
        age = self._into_yawn if self.state == SwitchState.OFF else None
        return 0.0 if age is None else max(0.0, 1 - age / _YAWN)

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if self.state == SwitchState.ON else 3.0 if self._gape else 0.8

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.state == SwitchState.ON:
            return False
        if (age := self._into_yawn) is not None and age < _YAWN + _GRACE:
            self.turn(True, self.properties.seconds)
        else:
            if self.tub.tick + _SULK > self.cross_until + 1:
                self._announce(ClamEvent.CLAMPED)
            self.cross_until = self.tub.tick + _SULK
        return False

    def tick(self) -> None:
        if self.is_busy and self.is_due:
            self.turn(False)
        elif self.state == SwitchState.OFF and self._into_yawn == 0:
            self._announce(ClamEvent.YAWNED)
        self.shown_gape = self._gape

    def _announce(self, what: ClamEvent) -> None:
        self.tub.events.append(ThingChanged(self.id, self.placed.kind, what, self.x, self.y, self.z))

    def view(self) -> ClamView:
        gape = self.shown_gape if self.state == SwitchState.OFF else 0.0
        return ClamView(*self.common(), gape=gape, is_cross=self.tub.tick < self.cross_until)
