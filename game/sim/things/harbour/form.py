"""A form flutters from point to point. Spray holds it down to be picked up, or a stamp crane stamps it."""

import pymunk
import shapely

from game.content.level import TUB_FLOOR
from game.core.command import TICK, Player, Vec, ticks
from game.core.events import ThingChanged
from game.core.geometry import apart, approached
from game.core.i18n import phrase
from game.kinds.harbour.form import FORM, PICKED_UP_WITHIN, FormEvent, FormProperties, FormState, FormView
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.thing import Thing

_SHY = 170.0  # px from a duck at which it takes off
_SOAKS_IN, _DRIES_IN = 1.6, 0.8  # s
_PRESSED_FOR = 1.0  # s that it lies under the stamp


class Form(Thing[FormProperties, FormState]):
    kind = FORM
    is_buoyant = True
    hub_height = 20.0

    state: FormState = FormState.RESTING
    point: int = 0  # at which it lies, or for which it is bound
    wetter: Player | None = None
    damp: float = 0.0  # it comes down at 1
    stamps: int = 0

    def build(self) -> None:
        self.points: list[Vec] = [(x, y) for x, y in shapely.get_coordinates(self.placed.outline).tolist()]
        self.point %= len(self.points)
        if self.state == FormState.RESTING:
            self.x, self.y = self.points[self.point]
        self.settle()
        self.radius, self.body = 44.0, pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        # Spray aims only at solids. This one lies under the water, so that it is in nobody's way.
        self.solid = self.tub.post((self.x, self.y), self.radius, Solid(TUB_FLOOR, -20, "form", self.id, self.body))

    @property
    def is_solid(self) -> bool:
        return self.state != FormState.DONE and not self.properties.stamps

    @property
    def wants_a_stamp(self) -> bool:
        return self.stamps < self.properties.stamps

    def aim_priority(self, duck: Duck) -> float:
        return (3.0 if self.state == FormState.SOGGY else 2.0 + self.damp) * self.is_solid

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if self.state == FormState.SOGGY:
            self.until = self.tub.tick + ticks(_DRIES_IN)
            if apart(self, duck) > PICKED_UP_WITHIN:  # when both spray, it is the far one who holds it down
                self.wetter = duck.player
        elif (damp := self.damp + TICK / _SOAKS_IN) >= 1:
            self.damp, self.wetter = 0.0, duck.player
            self.become(FormState.SOGGY, _DRIES_IN)
        else:
            self.damp = damp
            if self.state == FormState.RESTING:
                self.until = self.tub.tick
        return False

    def be_stamped(self) -> None:
        self.stamps += 1
        self.tub.events.append(ThingChanged(self.id, FORM.name, FormEvent.STAMPED, self.x, self.y, self.z))
        if self.wants_a_stamp:
            self.wetter = None
            self.become(FormState.SOGGY, _PRESSED_FOR)
        else:
            self._finish()

    def _finish(self) -> None:
        self.become(FormState.DONE)
        self.story.run(self.properties.do)

    def tick(self) -> None:
        if self.state == FormState.FLUTTERING:
            goal = self.points[self.point]
            self.body.position = self.x, self.y = approached(
                (self.x, self.y), goal, self.properties.speed * (1 - self.damp / 2) * TICK
            )
            self.settle()
            if (self.x, self.y) == goal:
                self.become(FormState.RESTING, self.properties.rests)
        elif self.state != FormState.DONE:
            near = [duck for duck in self.world.ducks if apart(self, duck) < _SHY and not self.properties.stamps]
            if self.is_due or (near and self.state == FormState.RESTING):
                self.point = (self.point + 1) % len(self.points)
                self.become(FormState.FLUTTERING)
            elif at_hand := [duck for duck in near if apart(self, duck) < PICKED_UP_WITHIN]:
                if any(duck.player is not self.wetter for duck in at_hand):
                    self._finish()
                else:
                    self.world.hud.hint = phrase("Keep spraying it, and let your friend pick it up!")

    def view(self) -> FormView:
        return FormView(*self.common(), stamps=self.stamps, damp=self.damp, bound_for=self.points[self.point])
