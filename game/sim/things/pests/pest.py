"""A pest is in a boat's way until the gunner has soaked it."""

import math
from typing import TypeVar

from game.core.command import TICK, Vec
from game.kinds.boating.boat import BEAM
from game.kinds.pests.pest import PestProperties, PestState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat
from game.sim.things.thing import Thing

BOW = 70.0  # px ahead of a boat's middle
P = TypeVar("P", bound=PestProperties)


class Pest(Thing[P, PestState]):
    """Its vigour runs from 1 down to 0 as it is soaked, and then it is beaten."""

    state: PestState = PestState.STILL
    vigour: float = 1.0

    @property
    def is_solid(self) -> bool:
        return self.state != PestState.BEATEN

    def aim_priority(self, duck: Duck) -> float:
        return 2.0 * self.is_solid

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.vigour = max(0.0, self.vigour - TICK / self.properties.seconds)
        if not self.vigour:
            self.become(PestState.BEATEN)
            self.story.run(self.properties.do)
        return False

    def reset(self) -> None:
        """Come back for another try, unless beating it changed the story."""
        if self.state != PestState.BEATEN or not self.properties.do.steps:
            self.x, self.y, self.vigour, self.state = self.placed.x, self.placed.y, 1.0, PestState.STILL
            self.update_solid()


def gap_to(boat: Boat, x: float, y: float) -> float:
    """Return the distance from a place to the boat's side."""
    ahead, aside = boat.deck.seat_at(x, y)
    return math.hypot(max(0.0, abs(ahead) - BOW), aside) - BEAM
