"""A fan blows airborne ducks along while its condition holds."""

import math

from game.core.command import TICK
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState
from game.kinds.toys.fan import FAN, FanProperties, FanState, FanView
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift
from game.sim.things.thing import Thing

_STREAMLINED = frozenset({MoveState.POUND_FLIPPING, MoveState.POUNDING, MoveState.DIVING, MoveState.KNOCKED_OUT})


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

    def sway(self, duck: Duck) -> None:
        if self.state == FanState.ON and not duck.grounded and duck.state not in _STREAMLINED and self._reaches(duck):
            shift(duck, self.tub, *along(duck, self.angle, self.properties.speed * TICK))

    def mirror(self, view: ThingView) -> None:
        assert isinstance(view, FanView)
        self.state = view.state

    def _reaches(self, duck: Duck) -> bool:
        distance, off = apart(self, duck), bearing(self, duck) - self.angle
        return 0 < distance * math.cos(off) < self.radius and abs(distance * math.sin(off)) < self.properties.width / 2
