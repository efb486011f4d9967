"""How bots work the jet raft: one sprays what is in the way, and the other keeps the raft on course."""

import math
from typing import ClassVar

from shapely import LineString, Point

from game.bots.bot import NEAR, Bot
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button, Command, Player, Vec
from game.core.frame import DuckView, ThingView
from game.core.geometry import apart, bearing
from game.kinds.switches.door import DOOR, DoorState, DoorView
from game.kinds.switches.switch import SwitchState
from game.kinds.switches.target import TargetView
from game.kinds.switches.wheel import WHEEL, WheelView
from game.kinds.toys.jet_raft import DRAG, JET_RAFT, RADIUS, THRUST, JetRaftState, JetRaftView
from game.kinds.toys.mud import MudState, MudView

_LOOK_AHEAD = 200.0  # px along the course
_CRUISE = 230.0  # px/s
_KEENNESS = 1.5  # share of the missing speed that it asks for each second
_WORKING_RANGE = 0.88  # of the spray's
_BOARDING = 230.0  # px from the raft's middle


class Jet(TaskAt, frozen=True, tag="jet"):
    """Boards the raft, and drives it by way of `via` to its landing."""

    via: tuple[str, ...] = ()

    expects: ClassVar = {"at": JetRaftView}

    def play(self, bot: Bot) -> Play:
        pilot, home = bot.pilot, bot.placed(self.at)
        berth = pilot.level.objects.get(JET_RAFT.properties_in(pilot.level, home.id).to, home)
        course = LineString([(home.x, home.y), *map(bot.place, self.via), (berth.x, berth.y)])
        while (raft := bot.thing(self.at, JetRaftView)) and raft.state != JetRaftState.LANDED:
            if pilot.me.riding == raft.id:
                yield _work(pilot, raft, course)
            elif raft.state != JetRaftState.WAITING:
                yield AT_REST
            elif pilot.is_grounded and pilot.me.ground == "raft":
                is_steady = apart(pilot.me, raft) < RADIUS * 0.7
                yield AT_REST if is_steady else Command.of(pilot.stick_to_stop_at((raft.x, raft.y)))
            elif pilot.is_grounded:
                yield from pilot.go((raft.x, raft.y), _BOARDING)
                yield from pilot.leap_to((raft.x, raft.y + (NEAR if pilot.player is Player.DUSTIN else -NEAR) / 2))
            else:
                yield AT_REST

    @property
    def seat(self) -> str:
        return self.at

    def is_done(self, observer: Observer) -> bool:
        return observer.is_in_state(self.at, JetRaftState.LANDED)


def _work(pilot: Pilot, raft: JetRaftView, course: LineString) -> Command:
    gone = course.project(Point(raft.x, raft.y))
    jobs = _in_the_way(pilot, raft, course, gone)
    if job := _my_job(pilot, jobs):
        return pilot.spray_at(job)
    goal = course.interpolate(gone + _LOOK_AHEAD)
    way = bearing(raft, goal)
    speed = 0.0 if jobs and isinstance(jobs[0], MudView) and apart(raft, jobs[0]) < 3 * RADIUS else _CRUISE
    push_x, push_y = _recoil(pilot.partner)
    want_x = (speed * math.cos(way) - raft.vx) * _KEENNESS + DRAG * raft.vx - push_x / 2
    want_y = (speed * math.sin(way) - raft.vy) * _KEENNESS + DRAG * raft.vy - push_y / 2
    if (size := math.hypot(want_x, want_y)) < THRUST / 3:
        return AT_REST
    return Command.of(aim=(-want_x / size, -want_y / size), hold=Button.SPRAY)


def _recoil(duck: DuckView) -> Vec:
    way = bearing(duck.stream, duck) if duck.stream else 0.0
    return (THRUST * math.cos(way), THRUST * math.sin(way)) if duck.stream else (0.0, 0.0)


def _in_the_way(pilot: Pilot, raft: JetRaftView, course: LineString, gone: float) -> list[ThingView]:
    """Returns the mud or the target within reach, or else the wheels of a gate that the raft has to pass."""
    reach = pilot.tuning.spray.range * _WORKING_RANGE

    def is_ahead(thing: ThingView) -> bool:
        return course.project(Point(thing.x, thing.y)) > gone - RADIUS / 2

    if heaps := [it for it in pilot.every(MudView) if it.state == MudState.DIRTY and apart(raft, it) < reach]:
        return [heaps[0]]
    if targets := [it for it in pilot.every(TargetView) if it.state == SwitchState.OFF and apart(raft, it) < reach]:
        return [targets[0]]
    wheels: list[ThingView] = []
    for wheel in pilot.every(WheelView):
        gate = pilot.frame.things.get(WHEEL.properties_in(pilot.level, wheel.id).opens)
        if isinstance(gate, DoorView) and apart(raft, wheel) < reach and is_ahead(gate):
            stays = DOOR.properties_in(pilot.level, gate.id).stays
            is_abeam = course.project(Point(wheel.x, wheel.y)) < gone + RADIUS  # or its recoil would stop the raft
            wheels += [wheel] * (gate.state == DoorState.CLOSED if stays else is_abeam)
    return sorted(wheels, key=lambda wheel: wheel.x)


def _my_job(pilot: Pilot, jobs: list[ThingView]) -> ThingView | None:
    """Leaves to the partner what it is spraying. Of one job, Dustin takes mud, Darlene a wheel, and both a target."""
    stream = pilot.partner.stream
    free = [job for job in jobs if not (stream and apart(stream, job) < job.radius + NEAR / 2)]
    if len(jobs) > 1:
        return free[0] if len(free) == 1 else jobs[pilot.player - 1]
    if free and not isinstance(free[0], WheelView if pilot.player is Player.DUSTIN else MudView):
        return free[0]
    return None
