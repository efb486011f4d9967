"""A skittle sails along its line until a see-saw's weight knocks it over."""

import math

from game.core.command import TICK
from game.core.geometry import Spot
from game.core.i18n import phrase
from game.kinds.harbour.skittle import HIT_WITHIN, SKITTLE, SkittleProperties, SkittleState, SkittleView, place_after
from game.sim.things.thing import Thing

_WOBBLES_FOR = 3.0  # s


class Skittle(Thing[SkittleProperties, SkittleState]):
    kind = SKITTLE
    is_buoyant = True

    state: SkittleState = SkittleState.SAILING
    sailed: float = 0.0  # px in all

    def build(self) -> None:
        self.radius = 40.0
        self.x, self.y = place_after(self.placed, self.sailed)

    def appear(self) -> None:
        if self.tub.tick and self.state != SkittleState.FALLEN:
            self.become(SkittleState.SAILING)

    def weight_lands(self, at: Spot, *, is_hard: bool) -> None:
        if self.state == SkittleState.FALLEN or math.dist(at[:2], (self.x, self.y)) > HIT_WITHIN:
            return
        if self.properties.tough and not is_hard:
            self.become(SkittleState.WOBBLING, _WOBBLES_FOR)
        else:
            self.become(SkittleState.FALLEN)
            self.story.run(self.properties.do)

    def tick(self) -> None:
        if self.state == SkittleState.SAILING:
            self.sailed += self.properties.speed * TICK
            self.x, self.y = place_after(self.placed, self.sailed)
        elif self.state == SkittleState.WOBBLING:
            self.world.hud.hint = phrase("A hard hat! Pound from a high jump.")
            if self.is_due:
                self.become(SkittleState.SAILING)

    def view(self) -> SkittleView:
        return SkittleView(*self.common(), sailed=self.sailed)
