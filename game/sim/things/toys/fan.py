"""A fan blows airborne ducks along while its condition holds."""

import math

from game.core.command import TICK
from game.core.frame import Subject, ThingView
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState
from game.kinds.toys.fan import FAN, FanProperties, FanState, FanView
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift
from game.sim.things.thing import Thing

_STREAMLINED = frozenset({MoveState.POUND_FLIPPING, MoveState.POUNDING, MoveState.DIVING, MoveState.KNOCKED_OUT})
_WATCHED_FROM = 140.0  # px outside the breeze, within which a duck's camera shows both its ends
_LANDING = 130.0  # px around an end


class Fan(Thing[FanProperties, FanState]):
    kind = FAN
    sways = True

    state: FanState = FanState.OFF

    def build(self) -> None:
        self.stand(40)
        self.angle, self.radius = self.placed.angle + math.radians(self.properties.heading), self.properties.reach

    def tick(self) -> None:
        if (state := FanState.ON if self.story.holds(self.properties.blows) else FanState.OFF) != self.state:
            self.become(state)
        for duck in self.world.ducks:
            self.sway(duck)
            if self._reaches(duck, _WATCHED_FROM):  # whichever way the duck is going, it lands near one end
                ends = (self.x, self.y), along(self, self.angle, self.radius)
                self.world.hud.keep_in_view(duck.player, *(Subject(x, y, self.z, _LANDING) for x, y in ends))

    def sway(self, duck: Duck) -> None:
        if self.state == FanState.ON and not duck.grounded and duck.state not in _STREAMLINED and self._reaches(duck):
            shift(duck, self.tub, *along(duck, self.angle, self.properties.speed * TICK))

    def mirror(self, view: ThingView) -> None:
        assert isinstance(view, FanView)
        self.state = view.state

    def _reaches(self, duck: Duck, beyond: float = 0.0) -> bool:
        distance, off = apart(self, duck), bearing(self, duck) - self.angle
        ahead, aside = distance * math.cos(off), abs(distance * math.sin(off))
        return -beyond < ahead < self.radius + beyond and aside < self.properties.width / 2 + beyond
