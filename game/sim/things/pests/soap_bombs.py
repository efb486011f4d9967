"""The bars of soap that a pirate has in the air, and the marks where they will land."""

from msgspec import Struct

from game.core.command import ticks
from game.core.events import ThingChanged
from game.core.frame import ThingView
from game.kinds.pests.pirate import BOMB, BombEvent, BombMarkState, BombMarkView, BombState, BombView
from game.sim.boat.gun import Point3
from game.sim.things.boating.boat import Boat
from game.sim.things.pests.pest import BOW, gap_to
from game.sim.things.thing import AnyThing

_RADIUS, _FLIGHT, _ARC = 84.0, 1.15, 260.0  # px, s, px
_LANE = 300.0  # px: wide enough for the boat to slip between two bursts


class Bomb(Struct, frozen=True):
    start: Point3
    end: Point3
    thrown: int
    lane: int = 0  # -1 or 1 for one that lands beside the boat

    def flown(self, tick: int) -> float:
        return (tick - self.thrown) / ticks(_FLIGHT)


def throw(pirate: AnyThing, boat: Boat, lane: int) -> Bomb:
    """Return a bomb that will hit the boat if that holds its line, or else land in the lane to one side."""
    hull = boat.hull
    ahead = 0.0 if boat.is_becalmed else max(0.0, hull.speed) * _FLIGHT + BOW / 2
    start = Point3(pirate.x, pirate.y, pirate.z + 90)
    _announce(pirate, BombEvent.THROWN, start)
    end = boat.curve.at(hull.distance + ahead, hull.aside + lane * _LANE)
    return Bomb(start, Point3(*end, pirate.z), pirate.tub.tick, lane)


def burst(pirate: AnyThing, bomb: Bomb, boat: Boat | None) -> None:
    _announce(pirate, BombEvent.BURST, bomb.end)
    if boat and gap_to(boat, bomb.end.x, bomb.end.y) < _RADIUS / 2 and boat.hull.is_afloat:
        boat.bump()


def views_of(pirate: AnyThing, bomb: Bomb) -> list[ThingView]:
    flown, end, number = bomb.flown(pirate.tub.tick), bomb.end, 2 * (3 * bomb.thrown + bomb.lane + 1)
    at = bomb.start.toward(end, flown, _ARC)
    return [
        BombView(pirate.part_id(number), at.x, at.y, at.z, BombState.FLYING, flown=flown),
        BombMarkView(
            pirate.part_id(number + 1), end.x, end.y, end.z, BombMarkState.WARNING, radius=_RADIUS, flown=flown
        ),
    ]


def _announce(pirate: AnyThing, what: BombEvent, at: Point3) -> None:
    pirate.tub.events.append(ThingChanged(pirate.part_id(0), BOMB.name, what, at.x, at.y, at.z))
