"""A scrubber spins while it is sprayed, and scrubs whoever is held against it."""

import pymunk

from game.content.level import SKY, TUB_FLOOR
from game.core.command import TICK, Vec, ticks
from game.core.geometry import Located, along, apart, bearing
from game.kinds.rescue.scrubber import SCRUBBER, ScrubberProperties, ScrubberState, ScrubberView
from game.sim.duck.duck import Duck
from game.sim.physics import Solid
from game.sim.things.thing import Thing

_RADIUS = 48.0  # px
_SPINS_ON = ticks(0.4)  # after the jet has left it


class Scrubber(Thing[ScrubberProperties, ScrubberState]):
    kind = SCRUBBER
    is_buoyant = True
    hub_height = 70.0

    state: ScrubberState = ScrubberState.STILL
    share_left: float = 1.0  # of its work
    spins_until: int = 0
    touched_at: int = -2  # the tick on which Dozer was last against it

    def build(self) -> None:
        self.radius, self.body = _RADIUS, pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.solid = self.tub.post((self.x, self.y), _RADIUS, Solid(TUB_FLOOR, SKY, "scrubber", self.id, self.body))

    def go_round(self, middle: Located) -> None:
        """Be carried clockwise round a place for one tick."""
        if self.properties.circles and (out := apart(middle, self)):
            onward = bearing(middle, self) + self.properties.circles * TICK / out
            self.body.position = self.x, self.y = along(middle, onward, out)

    @property
    def is_solid(self) -> bool:
        return self.state != ScrubberState.DONE

    def aim_priority(self, duck: Duck) -> float:
        return 3.0 if self.is_solid else 0.0

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.spins_until = self.tub.tick + _SPINS_ON
        return False

    def tick(self) -> None:
        if self.state == ScrubberState.DONE:
            return
        state = ScrubberState.SPINNING if self.tub.tick < self.spins_until else ScrubberState.STILL
        if state == ScrubberState.SPINNING and self.tub.tick - self.touched_at <= 1:
            self.share_left = max(0.0, self.share_left - TICK / self.properties.seconds)
            state = ScrubberState.SCRUBBING if self.share_left else ScrubberState.DONE
        if state != self.state:
            self.become(state)
            if state == ScrubberState.DONE:
                self.story.run(self.properties.do)

    def view(self) -> ScrubberView:
        return ScrubberView(*self.common(), share_left=self.share_left)
