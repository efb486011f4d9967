"""How bots steer the sleepwalking Dozer, by turns."""

import functools
import itertools
import math
from typing import ClassVar

import shapely

from game.bots.bot import NEAR, Bot
from game.bots.nav.grid import WALL, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.bots.tasks.dog.sleeper import hushed
from game.bots.tasks.toys.clock import clock_to_muffle
from game.content.level import SKY, Level
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.frame import Mark
from game.core.geometry import along, apart
from game.kinds.dog import attacks
from game.kinds.dog.dog import DogState
from game.kinds.dog.sleepwalker import SleepwalkerView
from game.kinds.flock.work_place import Shift, WorkPlaceView
from game.kinds.scenery.prop import PropProperties

_CLEARANCE = 80.0  # px that his way must keep from walls and props
_ON_COURSE, _IN_LINE = 110.0, 55.0  # px by which he, and a call, may miss the place that he is meant for
_CALL_FROM = 330.0  # px ahead of him
_BERTH = 150.0  # px from the middle of his lane
_QUIET_ENOUGH = 0.55  # of the noise that wakes him
_RETHINK = ticks(0.3)


class Herd(TaskAt, frozen=True, tag="herd"):
    """Calls the sleepwalker toward `to`, by way of `via`, when he dreams of it. Otherwise it muffles clocks for him.

    Once he lies down, the duck that he is not dreaming of sends ducklings to `work`, if there is one.
    """

    expects: ClassVar = {"at": SleepwalkerView}

    to: str
    until: str
    via: tuple[str, ...] = ()
    work: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.until(bot.watching(self.until), (hushed(bot.pilot, command) for command in self._herd(bot)))

    def _herd(self, bot: Bot) -> Play:
        pilot, places = bot.pilot, [bot.place(name) for name in (*self.via, self.to)]
        while dog := bot.thing(self.at, SleepwalkerView):
            if dog.state == DogState.ASLEEP and self.work:
                yield from self._send_ducklings(bot, dog)
                continue
            index = _furthest_in_reach(pilot.level, dog, places)
            goal, lane = places[index], _mark(pilot, attacks.PLOD.name)
            is_on_course = lane is not None and _misses_by(dog, lane.angle, goal) < _ON_COURSE
            is_arriving = lane is not None and math.dist((dog.x, dog.y), places[-1]) < _BERTH
            is_wanted = dog.dreams_of is pilot.player and not (is_on_course or is_arriving)
            if lane and (clock := clock_to_muffle(pilot, dog, lane.angle)):
                yield pilot.spray_at(clock)
            elif is_wanted:
                yield from _call(pilot, dog, goal)
            else:
                onward = places[min(index + 1, len(places) - 1)] if dog.dreams_of is pilot.player else goal
                yield from _step_toward(pilot, _clear_of(pilot, dog, lane.angle if lane else _angle(dog, goal), onward))
        yield AT_REST

    def _send_ducklings(self, bot: Bot, dog: SleepwalkerView) -> Play:
        pilot, start = bot.pilot, bot.placed(self.work).outline.coords[0]
        place = bot.thing(self.work, WorkPlaceView)
        if not place or place.shift is not Shift.NONE or not pilot.is_grounded:
            yield AT_REST
        elif pilot.me.work_place != place.id or math.dist(pilot.place, start) > 2 * NEAR:
            yield from _step_toward(pilot, (start[0], start[1]), 2 * NEAR)
        elif dog.dreams_of is not pilot.player and (pilot.me.ducklings >= place.wants or pilot.partner.work_place):
            yield from _quack(pilot)
        else:
            yield AT_REST

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()

    @property
    def onward(self) -> tuple[str, ...]:
        return *self.via, self.to


def _call(pilot: Pilot, dog: SleepwalkerView, goal: Vec) -> Play:
    """Gets in line with the goal, and quacks from there."""
    gap = math.dist((dog.x, dog.y), goal)
    if _misses_by(dog, _angle(dog, pilot.place), goal) < max(_IN_LINE, gap / 10) and apart(dog, pilot.me) > dog.radius:
        yield from _quack(pilot)
        return
    spots = (along(dog, _angle(dog, goal), _CALL_FROM * share) for share in (1, 0.8, 1.3, 0.55))
    yield from _step_toward(pilot, next((it for it in spots if _is_free(pilot, it)), goal), 16)


def _quack(pilot: Pilot) -> Play:
    earshot = _mark(pilot, attacks.HUSH.name)
    if earshot and earshot.warning < _QUIET_ENOUGH:
        yield Command.of(hold=Button.QUACK)
        yield from pilot.rest(0.35)  # a slow bot has to see what came of it
    yield AT_REST


def _step_toward(pilot: Pilot, spot: Vec, within: float = NEAR) -> Play:
    if NEAR >= math.dist(pilot.place, spot) > within:
        yield Command.of(pilot.stick_to_stop_at(spot))
    elif math.dist(pilot.place, spot) > within:
        for commands, command in enumerate(pilot.go(spot, max(within, NEAR)), 1):
            yield command
            if commands > _RETHINK and command.is_moving:
                return
    else:
        yield AT_REST


def _clear_of(pilot: Pilot, dog: SleepwalkerView, heading: float, goal: Vec) -> Vec:
    """Returns where to wait: near the goal, but out of his lane."""
    ahead, aside = _seen_from(dog, heading, pilot.place)
    is_underfoot = -dog.radius < ahead < _CALL_FROM and abs(aside) < _BERTH - 20
    middle = pilot.place if is_underfoot else goal
    ahead, aside = _seen_from(dog, heading, middle)
    if abs(aside) > _BERTH:
        return middle
    x, y = along(dog, heading, ahead)
    sides = (_BERTH + 40, -_BERTH - 40)
    spots = [(x - math.sin(heading) * side, y + math.cos(heading) * side) for side in sides]
    return min(spots, key=lambda spot: (not _is_free(pilot, spot), math.dist(spot, pilot.place)))


def _is_free(pilot: Pilot, spot: Vec) -> bool:
    ground = pilot.grid[cell_at(*spot)]
    return ground is not WALL and ground.firm and not ground.hot


def _mark(pilot: Pilot, name: str) -> Mark | None:
    return next((mark for mark in pilot.frame.marks if mark.attack == name), None)


def _angle(dog: SleepwalkerView, spot: Vec) -> float:
    return math.atan2(spot[1] - dog.y, spot[0] - dog.x)


def _seen_from(dog: SleepwalkerView, heading: float, spot: Vec) -> Vec:
    """Returns how far ahead of him a place is, and how far to his right."""
    gap, off = math.dist((dog.x, dog.y), spot), _angle(dog, spot) - heading
    return gap * math.cos(off), gap * math.sin(off)


def _misses_by(dog: SleepwalkerView, heading: float, spot: Vec) -> float:
    ahead, aside = _seen_from(dog, heading, spot)
    return abs(aside) if ahead > 0 else math.inf


def _furthest_in_reach(level: Level, dog: SleepwalkerView, places: list[Vec]) -> int:
    """Returns the index of the last place to which he has a straight way, or else of the nearest."""
    for index in reversed(range(len(places))):
        way = shapely.LineString([(dog.x, dog.y), places[index]])
        if not len(_walls(level).query(way, "dwithin", _CLEARANCE)):
            return index
    return min(range(len(places)), key=lambda index: math.dist((dog.x, dog.y), places[index]))


@functools.lru_cache(1)
def _walls(level: Level) -> shapely.STRtree:
    props = (
        it.outline.centroid.buffer(radius)
        for it in level.objects.values()
        if isinstance(it.properties, PropProperties) and (radius := level.tables.props[it.properties.look].radius)
    )
    return shapely.STRtree(list(itertools.chain(props, (slab.outline for slab in level.slabs if slab.top >= SKY))))
