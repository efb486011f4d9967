"""A row of stars for a boat to collect. Collecting them all mends a heart."""

import math

from game.core.events import ThingChanged
from game.core.geometry import apart
from game.kinds.boating.boat import DECK
from game.kinds.boating.stars import STARS, StarsEvent, StarsProperties, StarsView, stars_of
from game.sim.things.boating.boat import boat_under_way
from game.sim.things.scenery.stretch import AreaThing

_STAR_REACH, _STAR_HEIGHT = 96.0, 70.0  # px from a boat's middle, and above or below its waterline


class Stars(AreaThing[StarsProperties]):
    kind = STARS

    left: bytes = b""
    most_taken: int = 0  # before a restart put them back, which must not lower the tally

    def build(self) -> None:
        super().build()
        self.stars = stars_of(self.placed)
        self.left = self.left or bytes([1] * len(self.stars))

    @property
    def stars_held(self) -> int:
        return len(self.stars)

    @property
    def stars_taken(self) -> int:
        return min(len(self.stars), max(self.most_taken, self.left.count(0)))

    def tick(self) -> None:
        if not (boat := boat_under_way(self)) or apart(self, boat) > self.radius + _STAR_REACH:
            return
        for number, (x, y, z) in enumerate(self.stars):
            if (
                self.left[number]
                and math.hypot(x - boat.x, y - boat.y) < _STAR_REACH
                and abs(z - boat.z) < _STAR_HEIGHT
            ):
                self.left = self.left[:number] + b"\0" + self.left[number + 1 :]
                self.tub.events.append(ThingChanged(self.id, self.placed.kind, StarsEvent.PICKED, x, y, z + DECK))
                if not any(self.left):
                    self.tub.events.append(ThingChanged(self.id, self.placed.kind, StarsEvent.COMPLETE, x, y, z + DECK))
                    self.story.run(self.properties.do)
                    boat.mend()

    def reset(self) -> None:
        if any(self.left):
            self.most_taken = self.stars_taken
            self.left = bytes([1] * len(self.stars))

    def view(self) -> StarsView:
        return StarsView(*self.common(), left=self.left)
