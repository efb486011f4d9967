"""What a boat picks up on its way: strings of stars, and ducklings adrift in lifebelts."""

import math
from typing import Annotated

from msgspec.structs import replace

from game.command import TICK, Vec
from game.content.boating import BEAM, DECK, StarsProperties, stars_of
from game.content.properties import Properties, RefersTo
from game.events import ThingChanged
from game.frame import ThingView
from game.plane import apart, approached
from game.sim.duck.duck import Duck
from game.sim.things.boat import Boat, boat_under_way
from game.sim.things.course import Stretch
from game.sim.things.duckling import Duckling
from game.sim.things.thing import Thing

_STAR_REACH, _STAR_HEIGHT = 96.0, 70.0  # px from a boat's middle, and above or below its waterline
_SCOOP = 150.0  # px from a boat's middle
_SKIM_SPEED, _DRIFT_SPEED = 620.0, 150.0  # px/s
_HEAD_START = 560.0  # px ahead of the boat that a squirted lifebelt makes for
_BELT = 8.0  # px: the height at which its duckling sits


class Stars(Stretch[StarsProperties]):
    """Its cells are 1 for each star that is still there."""

    declaration = StarsProperties

    left: bytes = b""

    def build(self) -> None:
        super().build()
        self.stars = stars_of(self.placed)
        self.left = self.left or bytes([1] * len(self.stars))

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
                self.tub.events.append(ThingChanged(self.id, self.placed.kind, "picked", x, y, z + DECK))
                if not any(self.left):
                    self.tub.events.append(ThingChanged(self.id, self.placed.kind, "complete", x, y, z + DECK))
                    self.story.run(self.properties.do)
                    boat.mend()

    def reset(self) -> None:
        if any(self.left):
            self.left = bytes([1] * len(self.stars))

    def view(self) -> ThingView:
        return replace(super().view(), cells=self.left)


class LifebeltProperties(Properties, frozen=True, kw_only=True):
    """A duckling's ring, which a squirt sends into a boat's path. One that is missed washes up at the next landing."""

    duckling: Annotated[int, RefersTo(("duckling",))] = 0


class Lifebelt(Thing[LifebeltProperties]):
    """Its states are stranded, skimming, drifting and empty."""

    declaration = LifebeltProperties

    state: str = "stranded"
    distance: float = 0.0  # where on the course it is making for
    aside: float = 0.0

    def build(self) -> None:
        self.radius = 50.0

    def connect(self) -> None:
        duckling = self.world.things.get(self.properties.duckling)
        self.duckling = duckling if isinstance(duckling, Duckling) else None
        boats = [thing for thing in self.world.things.values() if isinstance(thing, Boat)]
        self.boat = min(boats, key=lambda boat: boat.curve.line.distance(self.placed.outline), default=None)
        self.home = self.boat.curve.nearest(self.placed.x, self.placed.y) if self.boat else 0.0

    @property
    def is_busy(self) -> bool:
        return self.state != "empty"

    def thirst(self, duck: Duck) -> float:
        return 2.4 * (self.state == "stranded")

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if boat := self.boat:
            self.distance = max(self.home, boat.hull.distance + _HEAD_START)
            self.aside = boat.curve.locate(self.x, self.y)[1] / boat.course.width * 2 * BEAM
            self.become("skimming")
        return False

    def tick(self) -> None:
        boat, duckling = self.boat, self.duckling
        if self.state == "empty" or not boat or not duckling:
            return
        if duckling.is_found:
            self.become("empty")
        elif boat.state == "moored" and boat.hull.distance > self.home and boat.landing:
            duckling.x, duckling.y, duckling.z = boat.landing.x, boat.landing.y, boat.landing.z
            duckling.join(self.world.nearest_duck(duckling))
        elif self.state != "stranded" and apart(self, boat) < _SCOOP:
            duckling.join(boat.helm)
            boat.mend()
        else:
            if self.state != "stranded":
                self._drift(boat)
            duckling.x, duckling.y, duckling.z = self.x, self.y + 1, self.z + _BELT

    def _drift(self, boat: Boat) -> None:
        if self.state == "drifting" and boat.is_under_way and self.distance > boat.hull.distance:
            self.distance += _DRIFT_SPEED * TICK
        spot = boat.curve.at(self.distance, self.aside)
        self.x, self.y = approached((self.x, self.y), spot, _SKIM_SPEED * TICK)
        if self.state == "skimming" and (self.x, self.y) == spot:
            self.become("drifting")

    def reset(self) -> None:
        if self.state != "empty":
            self.x, self.y, self.state = self.placed.x, self.placed.y, "stranded"


KINDS = {"stars": Stars, "lifebelt": Lifebelt}
