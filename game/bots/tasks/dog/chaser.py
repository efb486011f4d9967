"""How a bot runs from Dozer."""

from collections.abc import Iterator

from shapely import LineString

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.bots.tasks.dog.dog import footwork
from game.bots.tasks.toys.clock import loud_clocks
from game.bots.tasks.travel import Travel
from game.content.spline import Spline, curve_of
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import apart
from game.core.moves import MoveState
from game.kinds.dog import attacks
from game.kinds.dog.chaser import ChaserView
from game.kinds.dog.runaway import RUNAWAY, RunawayView
from game.kinds.kind import AnyKind
from game.kinds.toys.bottle import BottleState, BottleView
from game.kinds.toys.fountain import FOUNTAIN
from game.kinds.toys.slide import SLIDE

_ROLL_FROM = 115.0  # px from a fountain
_SLIDE_AHEAD = 330.0  # px
_BOTTLE_REACH = 380.0  # px
_COMMITTED = 0.3  # share of a wind-up after which its mark all but stays put
_LEAST_HEADWAY = 120.0  # px/s toward a fountain


class Flee(Travel, frozen=True, tag="flee"):
    """Gets there through fountains and down slides, and tips bottles and muffles clocks on the way."""

    fork: bool = False  # it is one side of a fork, so the partner goes there and does not follow the player

    def play(self, bot: Bot) -> Play:
        return fleeing(bot.pilot, bot.pilot.go(bot.place(self.at), NEAR))

    def is_incidental(self, bot: Bot) -> bool:
        return not self.fork


class Bait(TaskAt, frozen=True, tag="bait"):
    """Waits there for the chaser to pounce, and gets out from under him, until the conditions hold."""

    until: str

    def play(self, bot: Bot) -> Play:
        return bot.until(bot.watching(self.until), self._bait(bot))

    def _bait(self, bot: Bot) -> Play:
        pilot = bot.pilot

        def is_marked() -> bool:
            return any(mark.attack == attacks.POUNCE.name and mark.warning > _COMMITTED for mark in pilot.frame.marks)

        while True:
            yield from bot.until(is_marked, fleeing(pilot, pilot.wait_at(bot.place(self.at))))
            dogs = pilot.every(ChaserView)
            yield Command.of(footwork(pilot, dogs[0], bot.place(self.at))) if dogs else AT_REST

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()


def fleeing(pilot: Pilot, going: Play) -> Play:
    """Adds the rolls, the steering on slides and the spraying of bottles and clocks to a way of getting somewhere."""
    fountains, slides = list(_lines(pilot, FOUNTAIN)), list(_lines(pilot, SLIDE))
    has_a_runaway = any(_lines(pilot, RUNAWAY))
    for command in going:
        me, move, buttons = pilot.me, command.move, command.buttons
        aim: Vec = command.aim_x, command.aim_y
        if me.ground == "soap" and slides:
            move, buttons = _down_the_slide(pilot, slides), 0
        elif me.state is MoveState.RUNNING and any(_is_heading_into(pilot, line) for line in fountains):
            buttons = Button.CROUCH * (pilot.frame.tick % 2)
        elif not buttons and (bottle := _bottle_near(pilot)):
            aim, buttons = pilot.way_to((bottle.x, bottle.y)), Button.SPRAY
        clocks = loud_clocks(pilot) if has_a_runaway and pilot.every(RunawayView) else []
        if clocks and not buttons:
            aim, buttons = pilot.way_to((clocks[0].x, clocks[0].y)), Button.SPRAY
        yield Command.of(move, aim, buttons)


def _lines(pilot: Pilot, kind: AnyKind) -> Iterator[Spline]:
    for placed in pilot.level.objects.values():
        if placed.kind == kind.name and isinstance(placed.outline, LineString):
            yield curve_of(placed)


def _down_the_slide(pilot: Pilot, slides: list[Spline]) -> Vec:
    """Soap answers the stick late, so it steers from where the glide is taking it."""
    me = pilot.me
    line = min(slides, key=lambda line: abs(line.locate(me.x, me.y)[1]))
    x, y = line.at(line.nearest(me.x, me.y) + _SLIDE_AHEAD)
    return pilot.way_to((x - me.vx * 0.3, y - me.vy * 0.3))


def _is_heading_into(pilot: Pilot, line: Spline) -> bool:
    me = pilot.me
    distance, aside = line.locate(me.x, me.y)
    x, y = line.at(distance)
    return abs(aside) < _ROLL_FROM and (x - me.x) * me.vx + (y - me.y) * me.vy > abs(aside) * _LEAST_HEADWAY


def _bottle_near(pilot: Pilot) -> ThingView | None:
    upright = (it for it in pilot.every(BottleView) if it.state == BottleState.UPRIGHT)
    return next((it for it in upright if apart(it, pilot.me) < _BOTTLE_REACH), None) if pilot.frame.chased else None
