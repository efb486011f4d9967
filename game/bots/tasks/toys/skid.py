"""How a bot on one bank sprays the runaway soap along."""

import math
from typing import Annotated, ClassVar

from msgspec import Meta
from shapely import LineString, Point

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Command, Vec
from game.core.geometry import apart, bearing, turn_between
from game.core.moves import MoveState
from game.kinds.toys.mud import MudState, MudView
from game.kinds.toys.skid import SKID, SkidState, SkidView

_LOOK_AHEAD = 130.0  # px along the course
_SPOTS = 80  # that it weighs up along its bank
_GOOD_ENOUGH = 1.15  # radians between its jet and the way that the soap should go
_CLOGGED = 260.0  # px between the soap and mud that has to go first
_STRIDE = 4000.0  # px of walking that are worth a radian


class Dribble(TaskAt, frozen=True, tag="dribble"):
    """Keeps to the line through the places in `bank`, washes the mud ahead of the soap, and sprays the soap by way of
    `via` whenever that helps. With `to`, it stops once the soap has come so far.
    """

    bank: Annotated[tuple[str, ...], Meta(min_length=2)]
    via: tuple[str, ...] = ()
    to: str = ""

    expects: ClassVar = {"at": SkidView}

    def play(self, bot: Bot) -> Play:
        pilot, course, bank = bot.pilot, self._course(bot), LineString(map(bot.place, self.bank))
        ends = bot.place(self.bank[0]), bot.place(self.bank[-1])
        while (soap := bot.thing(self.at, SkidView)) and not self._has_come_far_enough(bot, soap, course):
            foothold = bank.interpolate(bank.project(here := Point(pilot.place)))
            if not pilot.is_grounded:
                yield AT_REST
            elif foothold.distance(here) > 4 * NEAR:  # round by an end, and not along the lip of the channel
                yield from pilot.go(min(ends, key=lambda end: math.dist(end, pilot.place)), NEAR)
            elif foothold.distance(here) > 1.5 * NEAR:
                yield from pilot.go((foothold.x, foothold.y), NEAR / 2)
            elif soap.state == SkidState.SLIDING:
                yield _push(pilot, soap, course, bank)
            else:
                yield Command.of(pilot.stick_to_stop_at(bot.place(self.bank[0])))

    def find_post(self, observer: Observer) -> Vec | None:
        bank = LineString(map(observer.place, self.bank))
        nearest = bank.interpolate(bank.project(Point(observer.pilot.place)))
        return nearest.x, nearest.y

    def is_done(self, observer: Observer) -> bool:
        soap = observer.thing(self.at, SkidView)
        return soap is None or self._has_come_far_enough(observer, soap, self._course(observer))

    def _course(self, bot: Bot) -> LineString:
        home, level = bot.placed(self.at), bot.pilot.level
        goal = level.objects.get(SKID.properties_in(level, home.id).to, home)
        return LineString([(home.x, home.y), *map(bot.place, self.via), (goal.x, goal.y)])

    def _has_come_far_enough(self, bot: Bot, soap: SkidView, course: LineString) -> bool:
        if self.to and soap.state == SkidState.SLIDING:
            return course.project(Point(soap.x, soap.y)) >= course.project(Point(bot.place(self.to)))
        return soap.state == SkidState.OVER


def _push(pilot: Pilot, soap: SkidView, course: LineString, bank: LineString) -> Command:
    gone = course.project(Point(soap.x, soap.y))
    abreast, ahead = course.interpolate(gone), course.interpolate(gone + _LOOK_AHEAD)
    wanted = bearing(soap, ahead)
    is_beyond = apart(pilot.me, soap) > apart(pilot.me, abreast)
    if is_beyond and pilot.partner.state is MoveState.IDLE and not pilot.partner.stream:
        wanted = bearing(abreast, ahead)  # a jet cannot pull it back, but it slides along the far bank
    reach = pilot.tuning.spray.range

    def error(spot: Point) -> float:
        return abs(turn_between(wanted, bearing(spot, soap))) + max(0.0, apart(spot, soap) - reach * 0.9) / NEAR

    spots = (bank.interpolate(step / _SPOTS, normalized=True) for step in range(_SPOTS + 1))
    best = min(spots, key=lambda spot: error(spot) + math.dist(pilot.place, (spot.x, spot.y)) / _STRIDE)
    move = pilot.stick_to_stop_at((best.x, best.y))
    for heap in pilot.every(MudView):
        if heap.state == MudState.DIRTY and apart(heap, soap) < _CLOGGED:
            foothold = bank.interpolate(bank.project(Point(heap.x, heap.y)))
            return pilot.spray_at(heap, pilot.stick_to_stop_at((foothold.x, foothold.y)))
    return pilot.spray_at(soap, move) if error(Point(pilot.place)) < _GOOD_ENOUGH else Command.of(move)
