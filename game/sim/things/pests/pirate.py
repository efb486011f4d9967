"""A pirate flees ahead of the boat and lobs bombs at it until he is soaked."""

import math

from msgspec import Struct, field

from game.core.command import TICK, Vec, ticks
from game.core.events import ThingChanged
from game.core.frame import ThingView
from game.core.geometry import apart
from game.kinds.pests.pest import PestState
from game.kinds.pests.pirate import (
    BOMB,
    PIRATE,
    BombEvent,
    BombMarkState,
    BombMarkView,
    BombState,
    BombView,
    PirateProperties,
    PirateView,
)
from game.sim.boat.gun import Point3
from game.sim.duck.duck import Duck
from game.sim.things.boating.boat import Boat, boat_under_way
from game.sim.things.pests.pest import BOW, Pest, gap_to

_WEAVE_TIME = 5.0  # s from one side of the course to the other and back
_BOMB_RADIUS, _BOMB_FLIGHT, _BOMB_ARC = 84.0, 1.15, 260.0  # px, s, px


class Bomb(Struct, frozen=True):
    start: Point3
    end: Point3
    thrown: int


class Pirate(Pest[PirateProperties]):
    """He winces until the tick `until`. A restart leaves him as wet as he was."""

    kind = PIRATE
    has_parts = True

    distance: float = 0.0
    aside: float = 0.0
    bombs: list[Bomb] = field(default_factory=list)

    def build(self) -> None:
        self.radius = 92.0

    @property
    def is_busy(self) -> bool:
        return self.state == PestState.FLEEING or bool(self.bombs)

    def aim_priority(self, duck: Duck) -> float:
        return 1.5 * (self.state == PestState.FLEEING)

    def sprayed(self, duck: Duck, way: Vec) -> bool:
        self.until = self.tub.tick + ticks(0.1)
        return super().sprayed(duck, way)

    def reset(self) -> None:
        self.bombs.clear()
        if self.state == PestState.FLEEING:
            self.x, self.y, self.state = self.placed.x, self.placed.y, PestState.STILL

    def tick(self) -> None:
        boat = boat_under_way(self)
        if boat and self.state == PestState.STILL and apart(self, boat) < self.properties.lead + 100:
            self.distance, self.aside = boat.curve.locate(self.x, self.y)
            self.become(PestState.FLEEING)
        elif boat and self.state == PestState.FLEEING:
            self._flee(boat)
        for bomb in [bomb for bomb in self.bombs if self._flown(bomb) >= 1]:
            self.bombs.remove(bomb)
            self._announce(BombEvent.BURST, bomb.end)
            if boat and gap_to(boat, bomb.end.x, bomb.end.y) < _BOMB_RADIUS / 2 and boat.hull.is_afloat:
                boat.bump()

    def _flee(self, boat: Boat) -> None:
        age, hull, goal = self.tub.tick - self.since, boat.hull, self.world.level.objects.get(self.properties.to)
        last = boat.curve.nearest(goal.x, goal.y) if goal else boat.curve.length
        self.distance += (min(last, hull.distance + self.properties.lead) - self.distance) * 0.15
        weave = math.sin(math.tau * age * TICK / _WEAVE_TIME) * (boat.course.width / 2 - self.radius)
        self.aside += ((weave if last - self.distance > 2 * self.radius else boat.course.width / 2) - self.aside) * 0.08
        self.x, self.y = boat.curve.at(self.distance, self.aside)
        if age % ticks(self.properties.reload) == ticks(self.properties.reload) // 2:
            x, y = boat.curve.at(hull.distance + max(0.0, hull.speed) * _BOMB_FLIGHT + BOW / 2, hull.aside)
            self.bombs.append(Bomb(Point3(self.x, self.y, self.z + 90), Point3(x, y, self.z), self.tub.tick))
            self._announce(BombEvent.THROWN, self.bombs[-1].start)

    def _flown(self, bomb: Bomb) -> float:
        return (self.tub.tick - bomb.thrown) / ticks(_BOMB_FLIGHT)

    def _announce(self, what: BombEvent, at: Point3) -> None:
        self.tub.events.append(ThingChanged(self.part_id(0), BOMB.name, what, at.x, at.y, at.z))

    def parts(self) -> list[ThingView]:
        parts: list[ThingView] = []
        for bomb in self.bombs:
            flown, end, number = self._flown(bomb), bomb.end, 2 * bomb.thrown
            at = bomb.start.toward(end, flown, _BOMB_ARC)
            parts += [
                BombView(self.part_id(number), at.x, at.y, at.z, BombState.FLYING, flown=flown),
                BombMarkView(
                    self.part_id(number + 1),
                    end.x,
                    end.y,
                    end.z,
                    BombMarkState.WARNING,
                    radius=_BOMB_RADIUS,
                    flown=flown,
                ),
            ]
        return parts

    def view(self) -> PirateView:
        return PirateView(*self.common(), vigour=self.vigour)
