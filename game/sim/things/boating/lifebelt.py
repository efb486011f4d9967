"""A lifebelt holds a stranded duckling. Once squirted, it skims into the boat's way to be scooped up."""

from game.core.command import TICK, Vec
from game.core.geometry import Located, apart, approached
from game.kinds.boating.boat import BEAM, BoatState
from game.kinds.boating.lifebelt import LIFEBELT, LifebeltProperties, LifebeltState
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat, nearest_boat
from game.sim.things.story.duckling import Duckling
from game.sim.things.thing import Thing

_SCOOP = 150.0  # px from a boat's middle
_SKIM_SPEED, _DRIFT_SPEED = 620.0, 150.0  # px/s
_HEAD_START = 560.0  # px ahead of the boat that a squirted lifebelt makes for
_OUT_OF_SIGHT = 1200.0  # px astern
_BELT = 8.0  # px: the height at which its duckling sits


class Lifebelt(Thing[LifebeltProperties, LifebeltState]):
    kind = LIFEBELT

    state: LifebeltState = LifebeltState.STRANDED
    distance: float = 0.0  # where on the course it is making for
    aside: float = 0.0
    was_missed: bool = False  # so it waits at its second chance

    def build(self) -> None:
        self.radius = 50.0

    def connect(self) -> None:
        duckling = self.world.things.get(self.properties.duckling)
        self.duckling = duckling if isinstance(duckling, Duckling) else None
        self.boat, self.later = nearest_boat(self), self.world.level.objects.get(self.properties.second_chance)
        self._moor(self.later if self.later and self.was_missed else self.placed)

    def _moor(self, place: Located) -> None:
        self.mooring, self.home = place, self.boat.curve.nearest(place.x, place.y) if self.boat else 0.0

    @property
    def is_busy(self) -> bool:
        return self.state != LifebeltState.EMPTY

    def aim_priority(self, duck: Duck) -> float:
        return 2.4 * (self.state == LifebeltState.STRANDED)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        if boat := self.boat:
            self.distance = max(self.home, boat.hull.distance + _HEAD_START)
            self.aside = boat.curve.locate(self.x, self.y)[1] / boat.course.width * 2 * BEAM
            self.become(LifebeltState.SKIMMING)
        return False

    def tick(self) -> None:
        boat, duckling = self.boat, self.duckling
        if self.state == LifebeltState.EMPTY or not boat or not duckling:
            return
        if duckling.is_found:
            self.become(LifebeltState.EMPTY)
        elif self.later and not self.was_missed and boat.hull.distance > max(self.home, self.distance) + _OUT_OF_SIGHT:
            self.was_missed = True
            self._moor(self.later)
            self.reset()
        elif not self.later and boat.state == BoatState.MOORED and boat.hull.distance > self.home and boat.landing:
            duckling.x, duckling.y, duckling.z = boat.landing.x, boat.landing.y, boat.landing.z
            duckling.join(self.world.nearest_duck(duckling))
        elif self.state != LifebeltState.STRANDED and apart(self, boat) < _SCOOP:
            duckling.join(boat.helm)
            boat.mend()
        else:
            if self.state != LifebeltState.STRANDED:
                self._drift(boat)
            duckling.seat_at(self.x, self.y + 1, self.z + _BELT)

    def _drift(self, boat: Boat) -> None:
        if self.state == LifebeltState.DRIFTING and boat.is_under_way and self.distance > boat.hull.distance:
            self.distance += _DRIFT_SPEED * TICK
        spot = (boat.x, boat.y) if boat.is_becalmed else boat.curve.at(self.distance, self.aside)
        self.x, self.y = approached((self.x, self.y), spot, _SKIM_SPEED * TICK)
        if self.state == LifebeltState.SKIMMING and (self.x, self.y) == spot:
            self.become(LifebeltState.DRIFTING)

    def reset(self) -> None:
        if self.state != LifebeltState.EMPTY:
            self.x, self.y, self.state = self.mooring.x, self.mooring.y, LifebeltState.STRANDED
            self.distance = 0.0
