"""Bots on the rim: tiptoeing past Dozer, running from him, flying on a fan's breeze and luring him away."""

import math
from collections.abc import Iterator

from shapely import LineString

from game.bots.nav.grid import WALL, Obstacle, Survey, a_post, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import NEAR, Bot, Task, listed
from game.bots.tasks.fighting import footwork
from game.content.spline import Spline, curve_of
from game.core.command import AT_REST, TICK, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState
from game.kinds.toys.mud import MudView

_TIPTOE = 0.9  # of the tilt at which a duck breaks into a run
_ROLL_FROM = 115.0  # px from a fountain
_SLIDE_AHEAD = 330.0  # px
_BOTTLE_REACH = 380.0  # px
_BERTH = 60.0  # px that it likes between itself and a mark
_LIP = 24.0  # px from an edge at which it takes off
_RUN_UP = 100.0  # px from its take-off within which a jump has got nowhere
_STALLED = 120.0  # px/s of headway
_FAN_FOOT = 40.0  # px
_QUACK_EVERY = 90  # ticks


class Sneak(Task, frozen=True, tag="sneak"):
    """Get there at a walk, and lie low whenever Dozer sniffs."""

    at: str
    stay: bool = False  # until the partner has finished the leg

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        if self.stay:
            going = bot.meanwhile(bot.hold(self.at))
        elif bot.placed(self.at).kind == "duckling":
            going = bot.until(lambda: not bot.is_in_state(self.at, "lost"), bot.hold(self.at))
        else:
            going = pilot.go(bot.place(self.at), NEAR)
        for command in going:
            yield hushed(pilot, command)


def hushed(pilot: Pilot, command: Command) -> Command:
    me, marks = pilot.me, [mark for mark in pilot.frame.marks if apart(mark, pilot.me) < mark.radius + _BERTH]
    if not marks or (me.ground == "towel" and len(marks) == 1 and me.floor == me.z):
        return command
    scale = min(1.0, _TIPTOE * pilot.tuning.paddle.run_tilt / (command.tilt or 1))
    lies_low = any(mark.attack == "sniff" and mark.warning > 0.6 for mark in marks)
    buttons = Button.CROUCH if lies_low else command.buttons
    return Command.of((command.move[0] * scale, command.move[1] * scale), hold=buttons)


class Flee(Task, frozen=True, tag="flee"):
    """Get there through fountains and down slides, tipping bottles on the way."""

    at: str

    def play(self, bot: Bot) -> Play:
        return fleeing(bot.pilot, bot.pilot.go(bot.place(self.at), NEAR))


def fleeing(pilot: Pilot, going: Play) -> Play:
    fountains, slides = list(_lines(pilot, "fountain")), list(_lines(pilot, "slide"))
    for command in going:
        me, move, buttons = pilot.me, command.move, command.buttons
        aim: Vec = command.aim_x, command.aim_y
        if me.ground == "soap" and slides:
            move, buttons = _down_the_slide(pilot, slides), 0
        elif me.state is MoveState.RUNNING and any(_is_heading_into(pilot, line) for line in fountains):
            buttons = Button.CROUCH * (pilot.frame.tick % 2)
        elif not buttons and (bottle := _bottle_near(pilot)):
            aim, buttons = pilot.way_to((bottle.x, bottle.y)), Button.SPRAY
        yield Command.of(move, aim, buttons)


def _lines(pilot: Pilot, kind: str) -> Iterator[Spline]:
    for placed in pilot.level.objects.values():
        if placed.kind == kind and isinstance(placed.outline, LineString):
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
    return abs(aside) < _ROLL_FROM and (x - me.x) * me.vx + (y - me.y) * me.vy > abs(aside) * _STALLED


def _bottle_near(pilot: Pilot) -> ThingView | None:
    upright = (it for it in pilot.frame.things.values() if it.kind == "bottle" and it.state == "upright")
    return next((it for it in upright if apart(it, pilot.me) < _BOTTLE_REACH), None) if pilot.frame.chased else None


class Leap(Task, frozen=True, tag="leap"):
    """Cross the gap between two landmarks: flutter while the `fan` helps, and dive once there is no more headway."""

    at: str
    to: str
    fan: str = ""

    def play(self, bot: Bot) -> Play:
        pilot, start, landing = bot.pilot, bot.placed(self.at), bot.placed(self.to)
        heading = bearing(start, landing)
        while True:
            while not pilot.is_grounded:
                yield AT_REST
            if apart(pilot.me, start) * math.cos(bearing(start, pilot.me) - heading) > apart(start, landing) / 2:
                return
            yield from fleeing(pilot, pilot.go((start.x, start.y), NEAR))
            if self.fan and not bot.is_in_state(self.fan, "on"):
                yield Command.of(pilot.stick_to_stop_at((start.x, start.y)))
            else:
                yield from self._fly(pilot, (landing.x, landing.y), heading)

    def _fly(self, pilot: Pilot, landing: Vec, heading: float) -> Play:
        while pilot.is_grounded and pilot.grid[cell_at(*along(pilot.me, heading, _LIP))].firm:
            yield Command.of(pilot.way_to(landing))
        flutters, edge, before = bool(self.fan), pilot.me, pilot.me
        yield Command.of(pilot.way_to(landing), hold=Button.JUMP)
        while not pilot.is_grounded and pilot.me.state is not MoveState.KNOCKED_OUT:
            me, way = pilot.me, pilot.way_to(landing)
            headway = (math.dist((before.x, before.y), landing) - math.dist((me.x, me.y), landing)) / TICK
            is_in_need = me.vz < 0 and (me.ground == "hot" or apart(me, edge) < _RUN_UP)
            before = me
            if is_in_need and flutters:
                flutters = False
                yield Command.of(way)
            elif is_in_need and headway < _STALLED:
                yield Command.of(way, hold=Button.CROUCH)
                while pilot.me.state is MoveState.POUND_FLIPPING:
                    yield Command.of(way, hold=Button.JUMP * (pilot.frame.tick % 2))
            yield Command.of(way, hold=Button.JUMP)


class Rescue(Task, frozen=True, tag="rescue"):
    """Quack and keep a watchdog running when it is marked, and wash a heap when it is not."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot, yard = bot.pilot, bot.placed(self.at)
        reach = getattr(yard.properties, "radius", 0.0)
        while dog := bot.thing(self.at):
            frame = pilot.frame
            mud = (it for it in frame.things.values() if isinstance(it, MudView) and it.state == "dirty")
            heaps = [heap for heap in mud if apart(yard, heap) < reach]
            if not heaps:
                return
            if frame.chased is None:
                yield from bot.until(lambda: pilot.frame.chased is not None, pilot.go((yard.x, yard.y), reach / 2))
                yield AT_REST
            elif frame.chased is pilot.player:
                lure = along(yard, bearing(yard, pilot.me) + 0.6, reach * 0.6)
                yield Command.of(footwork(pilot, dog, lure), hold=Button.QUACK * (frame.tick % _QUACK_EVERY == 0))
            else:
                heap = min(heaps, key=lambda heap: (heap.share_left, apart(heap, pilot.me)))
                yield pilot.spray_at(heap, footwork(pilot, dog, along(heap, bearing(heap, pilot.me), 3 * heap.radius)))


TASKS = listed(Sneak, Flee, Leap, Rescue)
OBSTACLES: dict[str, Survey] = {
    "sleeper": a_post(),
    "watchdog": a_post("digging"),
    "bottle": a_post("upright"),
    "fan": lambda fan, level: [Obstacle(WALL, (fan.x, fan.y), _FAN_FOOT)],
}
