"""Moors a sponge or a tug in its berth."""

from typing import TypeVar

import pymunk

from game.core.command import TICK, Vec, ticks
from game.core.frame import ThingView
from game.core.geometry import apart, approached
from game.core.i18n import phrase
from game.kinds.harbour.craft import BerthState, BerthView, CraftProperties
from game.kinds.toys.adrift import AdriftState
from game.sim.duck.duck import Duck
from game.sim.things.toys.adrift import Adrift

_CATCH = 84.0  # px from its berth at which it is drawn in
_DRAWN_IN = 220.0  # px/s
_LYING_STILL = 12.0  # px/s
_SHOVE_LASTS = ticks(0.6)
_ALONE_TOO_LONG = ticks(1.2)
_SHOULDER = 1.7  # times its radius, within which a swimming duck is pushing it
P = TypeVar("P", bound=CraftProperties)


class Craft(Adrift[P]):
    """A float that moors for good once it is near its berth. Until then the berth shows, as a part."""

    has_parts = True
    is_moored: bool = False
    shoved_until: tuple[int, int] = (0, 0)  # ticks, for each duck
    strained: int = 0  # ticks for which one duck has shoved it in vain

    def build(self) -> None:
        self.set_afloat(self.properties.look, steady=True)
        self.berth = self.world.level.objects.get(self.properties.berth)
        if self.is_moored:
            self.body.body_type = pymunk.Body.KINEMATIC
            self.body.velocity = self.vx, self.vy  # which that has cleared

    @property
    def is_busy(self) -> bool:
        return not self.is_moored and super().is_busy

    @property
    def needs_both_ducks(self) -> bool:
        return self.properties.heavy

    def aim_priority(self, duck: Duck) -> float:
        return 0.0 if self.is_moored or duck.standing_on == self.id else 1.5

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self._note_shove(duck)
        return super().sprayed(duck, way)

    def _note_shove(self, duck: Duck) -> None:
        if self.properties.heavy:
            shoves = list(self.shoved_until)
            shoves[duck.player - 1] = self.tub.tick + _SHOVE_LASTS
            self.shoved_until = shoves[0], shoves[1]

    def _resist_one_duck(self) -> None:
        for duck in self.world.ducks:
            if duck.command.is_moving and duck.z == self.z and apart(self, duck) < self.radius * _SHOULDER:
                self._note_shove(duck)
        shoving = sum(until > self.tub.tick for until in self.shoved_until)
        self.strained = self.strained + 1 if shoving == 1 else 0
        if shoving < len(self.world.ducks):
            self.body.velocity = 0, 0
        if self.strained > _ALONE_TOO_LONG:
            self.world.hud.hint = phrase("Too heavy for one duck. Push it together!")

    def tick(self) -> None:
        if not self.is_moored:
            if self.needs_both_ducks:
                self._resist_one_duck()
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
