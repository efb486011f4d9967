"""Where everyone sits on a boat, and how they hop to their places."""

import math
from typing import NamedTuple, Protocol

from game.core.command import TICK, Vec
from game.core.geometry import approached
from game.kinds.boating.boat import DECK
from game.sim.boat.gun import Point3

_HOP_SPEED = 430.0  # px/s across the deck
_HOP_HEIGHT = 90.0
_SPRING = 0.3  # share of the way to its height that a passenger rises each tick
_ASTERN, _ROW, _ASIDE, _SPREAD = -204.0, 46.0, 26.0, 9.0  # px: the first pair of ducklings, and from pair to pair
_IN_THE_WAKE = 10  # ducklings


class Passenger(Protocol):
    x: float
    y: float
    z: float


class Deck(NamedTuple):
    """Where a boat is and which way it lies, on one tick."""

    x: float
    y: float
    z: float
    angle: float

    def spot(self, seat: Vec, height: float = 0.0) -> Point3:
        (ahead, aside), cos, sin = seat, math.cos(self.angle), math.sin(self.angle)
        return Point3(self.x + ahead * cos - aside * sin, self.y + ahead * sin + aside * cos, self.z + DECK + height)

    def seat_at(self, x: float, y: float) -> Vec:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return (x - self.x) * cos + (y - self.y) * sin, (y - self.y) * cos - (x - self.x) * sin

    def ferry(self, was: "Deck", who: Passenger, seat: Vec, height: float = 0.0) -> tuple[Point3, bool]:
        """Carry a passenger along from the deck `was`, and one tick toward its seat. Return where it is, and whether it
        is seated.
        """
        place = approached(was.seat_at(who.x, who.y), seat, _HOP_SPEED * TICK)
        wanted, now = height + min(_HOP_HEIGHT, 1.6 * math.dist(place, seat)), who.z - was.z - DECK
        if place == seat and abs(now - height) < 2:
            return self.spot(seat, height), True
        return self.spot(place, now + (wanted - now) * _SPRING), False


def perch(number: int) -> tuple[Vec, float]:
    """Return a duckling's seat and its height. They paddle astern in pairs, as on deck they would hide the two ducks.
    When the wake is full, they stand on each other.
    """
    tier, place = divmod(number, _IN_THE_WAKE)
    row, side = place // 2, 1 if place % 2 else -1
    return (_ASTERN - _ROW * row, side * (_ASIDE + _SPREAD * row)), 26 * tier - DECK
