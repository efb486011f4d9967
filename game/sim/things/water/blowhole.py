"""A blowhole stores each fall of the water, and spends it on one burp at the next rise."""

import math

from game.core.command import TICK
from game.core.geometry import apart
from game.kinds.water.blowhole import BLOWHOLE, BLOWHOLE_RADIUS, BlowholeProperties, BlowholeState, BlowholeView
from game.sim.duck.duck import StateInput
from game.sim.duck.machine import send
from game.sim.duck.steering import leap
from game.sim.things.thing import Thing

_LEAST_GULP = 0.15  # share of a full one. After less than this, the water rises with no burp
_BURP_TIME = 0.7  # s, long enough to catch a duck that was in the middle of a jump


class Blowhole(Thing[BlowholeProperties, BlowholeState]):
    kind = BLOWHOLE

    state: BlowholeState = BlowholeState.RESTING
    gulped: float = 0.0  # share of a full gulp
    roamed: int = 0  # ticks

    def build(self) -> None:
        self.radius, self.far = BLOWHOLE_RADIUS, self.world.level.objects.get(self.properties.to, self.placed)

    @property
    def notice_radius(self) -> float:
        return apart(self.far, self.placed) + self.radius

    @property
    def is_busy(self) -> bool:
        return self.state == BlowholeState.BURPING

    def settle(self) -> None:
        rise, self.z = self.tub.water - self.z, self.tub.water
        if not self.present or self.is_busy:
            return
        if rise < 0:
            self.gulped = min(1.0, self.gulped - rise / self.properties.gulps)
            if (state := BlowholeState.FULL if self.gulped == 1 else BlowholeState.GULPING) != self.state:
                self.become(state)
        elif rise > 0 and self.gulped >= _LEAST_GULP:
            self.become(BlowholeState.BURPING, _BURP_TIME)
        elif rise > 0 and self.gulped:
            self.reset()

    def reset(self) -> None:
        self.gulped = 0.0
        self.become(BlowholeState.RESTING)

    def tick(self) -> None:
        if not self.is_busy:
            self._roam()
        elif self.is_due:
            self.reset()
        else:
            self._throw_ducks()

    def _roam(self) -> None:
        self.roamed += self.story.holds(self.properties.roams)
        home, share = self.placed, (1 - math.cos(self.roamed * TICK / self.properties.seconds * math.pi)) / 2
        self.x, self.y = home.x + (self.far.x - home.x) * share, home.y + (self.far.y - home.y) * share

    def _throw_ducks(self) -> None:
        for duck in self.world.ducks:
            if duck.grounded and not duck.riding and duck.floor <= self.z + 1 and apart(self, duck) <= self.radius:
                send(duck, StateInput.LAUNCHED, self.tub)
                if not duck.grounded:
                    leap(duck, self.properties.throws * self.gulped, self.tuning.air.gravity)
                    self.story.run(self.properties.do)

    def view(self) -> BlowholeView:
        return BlowholeView(*self.common(), throw=self.properties.throws * self.gulped)
