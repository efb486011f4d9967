"""How a bot steers a bubble: from place to place, round the prickles, spraying the foam in its way."""

import math
from collections.abc import Iterator, Sequence

import shapely

from game.bots.nav.pilot import Pilot
from game.core.command import TICK, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import Located, apart
from game.kinds.foam.burr import ROUSED, BurrView
from game.kinds.foam.thicket import TuftState, TuftView
from game.kinds.foam.thistle import ThistleView

_STICKS = [(0.0, 0.0)] + [(math.cos(n * math.tau / 12), math.sin(n * math.tau / 12)) for n in range(12)]
_MOMENTS = (0.3, 0.6, 0.9, 1.2)  # s ahead
_SPEED, _LAG = 185.0, 0.25  # px/s, and the s that a bubble takes to answer the stick
_THINK_EVERY = 6  # ticks
_PASSED = 110.0  # px from a place on the way
_BERTH = 75.0  # px between a bubble's skin and a thistle's stalk
_SPRAYING_DISTANCE = 290.0  # px


def tuft_toward(pilot: Pilot, start: Located, goal: Vec, berth: float) -> ThingView | None:
    """Returns the nearest foam within `berth` of the way from there to the goal."""
    way = math.atan2(goal[1] - start.y, goal[0] - start.x)
    cos, sin, reach = math.cos(way), math.sin(way), min(_SPRAYING_DISTANCE, math.dist((start.x, start.y), goal))
    ahead = [
        tuft
        for tuft in pilot.every(TuftView)
        if tuft.state != TuftState.GONE
        and -berth / 2 < (tuft.x - start.x) * cos + (tuft.y - start.y) * sin < reach
        and abs((tuft.y - start.y) * cos - (tuft.x - start.x) * sin) < berth + tuft.radius
    ]
    return min(ahead, key=lambda tuft: apart(tuft, start), default=None)


def way_on(here: Vec, places: Sequence[Vec]) -> list[Vec]:
    """Returns the places that lie ahead of a flier who joins their line at its nearest point."""
    if len(places) < 2:
        return list(places)
    line = shapely.LineString(places)
    come = line.project(shapely.Point(here))
    return [place for place in places[:-1] if line.project(shapely.Point(place)) >= come] + [places[-1]]


class Flight:
    def __init__(self, pilot: Pilot, places: Sequence[Vec] = ()) -> None:
        self._pilot, self._places = pilot, list(places)
        self._seen: dict[int, ThingView] = {}
        self._stick: Vec = (0.0, 0.0)
        self._age = 0

    @property
    def goal(self) -> Vec:
        """The place that it is making for now."""
        return self._places[0]

    def command(self, bubble: Located, radius: float) -> Command:
        here, places = (bubble.x, bubble.y), self._places
        while len(places) > 1 and math.dist(here, places[1]) < math.dist(places[0], places[1]) + _PASSED / 2:
            del places[0]
        stick = self.stick_toward(here, places[0], radius)
        if tuft := tuft_toward(self._pilot, bubble, places[0], radius):
            return Command.of(stick, self._pilot.way_to((tuft.x, tuft.y)), Button.SPRAY)
        return Command.of(stick)

    def stick_toward(self, here: Vec, goal: Vec, radius: float) -> Vec:
        if self._age % _THINK_EVERY == 0:
            self._stick = self._choose(here, goal, radius)
        self._age += 1
        return self._stick

    def _choose(self, here: Vec, goal: Vec, radius: float) -> Vec:
        me = self._pilot.me
        dangers = list(self._prickles_to_come(here))
        reach = max(math.dist(here, goal), _SPEED * 0.6)
        straight = (goal[0] - here[0]) / reach, (goal[1] - here[1]) / reach

        def after(stick: Vec, seconds: float) -> Vec:
            steered = _SPEED * (seconds - _LAG)
            return here[0] + me.vx * _LAG + stick[0] * steered, here[1] + me.vy * _LAG + stick[1] * steered

        def cost(stick: Vec) -> float:
            pricks = (max(0.0, radius + _BERTH - math.dist(after(stick, when), spot)) / when for when, spot in dangers)
            return math.dist(after(stick, 0.8), goal) + 6 * sum(pricks)

        return min([straight, *_STICKS], key=cost)

    def _prickles_to_come(self, here: Vec) -> Iterator[tuple[float, Vec]]:
        roused = (burr for burr in self._pilot.every(BurrView) if burr.state in ROUSED)
        seen, self._seen = self._seen, {it.id: it for it in (*self._pilot.every(ThistleView), *roused)}
        for prickle in self._seen.values():
            if math.dist(here, (prickle.x, prickle.y)) < 700:
                was = seen.get(prickle.id, prickle)
                for when in _MOMENTS:
                    steps = when / (_THINK_EVERY * TICK)
                    yield when, (prickle.x + (prickle.x - was.x) * steps, prickle.y + (prickle.y - was.y) * steps)
