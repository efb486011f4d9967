"""Moors a sponge or a tug in its berth."""

from typing import TypeVar

import pymunk

from game.core.command import TICK
from game.core.frame import ThingView
from game.core.geometry import apart, approached
from game.kinds.harbour.craft import BerthState, BerthView, CraftProperties
from game.kinds.toys.adrift import AdriftState
from game.sim.duck.duck import Duck
from game.sim.things.toys.adrift import Adrift

_CATCH = 84.0  # px from its berth at which it is drawn in
_DRAWN_IN = 220.0  # px/s
_LYING_STILL = 12.0  # px/s
P = TypeVar("P", bound=CraftProperties)


class Craft(Adrift[P]):
    """A float that moors for good once it is near its berth. Until then the berth shows, as a part."""

    has_parts = True
    is_moored: bool = False

    def build(self) -> None:
        self.set_afloat(self.properties.look, steady=True)
        self.berth = self.world.level.objects.get(self.properties.berth)
        if self.is_moored:
            self.body.body_type = pymunk.Body.KINEMATIC

    @property
    def is_busy(self) -> bool:
        return not self.is_moored and super().is_busy

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if self.is_moored or duck.standing_on == self.id else 1.5

    def tick(self) -> None:
        if not self.is_moored:
            super().tick()
            if self.body.velocity.length > _LYING_STILL:
                self.abandoned = 0
            if self.berth and apart(self, self.berth) < _CATCH:
                self.is_moored, self.body.body_type = True, pymunk.Body.KINEMATIC
                self.become(AdriftState.MOORED)
                self.story.run(self.properties.do)
        if self.is_moored and self.berth:
            self.x, self.y = self.body.position
            x, y = approached((self.x, self.y), (self.berth.x, self.berth.y), _DRAWN_IN * TICK)
            self.body.velocity = (x - self.x) / TICK, (y - self.y) / TICK

    def reset(self) -> None:
        if not self.is_moored:
            super().reset()

    def parts(self) -> list[ThingView]:
        if self.is_moored or not self.berth:
            return []
        x, y = self.berth.x, self.berth.y
        return [BerthView(self.part_id(0), x, y, self.z, BerthState.EMPTY, look=self.look, radius=self.radius)]
