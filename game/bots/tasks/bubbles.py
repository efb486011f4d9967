"""Errands with the wand: one bot blows, and the other rides or sprays."""

import math

import shapely

from game.bots.nav.bubble_flight import Flight, tuft_toward
from game.bots.nav.grid import Survey, a_post, cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.task import NEAR, Bot, Task, listed
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState

_BUBBLE = 45.0  # px of radius
_OVER = 36.0  # px from a landing place
_READY = ticks(0.3)  # for which a partner sits still, to ask for a bubble
_BLOWING_DISTANCE = 560.0  # px
_BEHIND = 250.0  # px from a raft to the rider who sprays it
_LEAP = 240.0  # px


def _here(pilot: Pilot) -> Vec:
    return pilot.me.x, pilot.me.y


def _wait_for_a_bubble(bot: Bot, at: Vec) -> Play:
    pilot = bot.pilot
    yield from bot.until(lambda: bool(pilot.me.riding), pilot.settle_at(at, 40))
    for _ in range(ticks(1)):
        if not pilot.me.riding:
            yield AT_REST


def _follow_to(pilot: Pilot, place: Vec) -> Play:
    """With the wand, which would blow bubbles at any foam in the way."""
    for command in pilot.go(place, NEAR):
        yield AT_REST if command.holds(Button.SPRAY) else command


def _is_across(pilot: Pilot, start: Vec, end: Vec) -> bool:
    """On the ground, at the height of the far side and nearer to that."""
    return (
        pilot.is_grounded
        and pilot.me.ground != "hot"
        and abs(pilot.me.z - pilot.grid[cell_at(*end)].height) < 60
        and math.dist(_here(pilot), end) < math.dist(_here(pilot), start) / 2
    )


class Float(Task, frozen=True, tag="float"):
    """Wait there for a bubble, steer it by way of `via`, and burst it over `to`. A button there is pounded."""

    at: str
    to: str
    via: tuple[str, ...] = ()

    def play(self, bot: Bot) -> Play:
        pilot, start, end = bot.pilot, bot.place(self.at), bot.place(self.to)
        while True:
            if pilot.me.riding:
                yield from _fly(pilot, [*map(bot.place, self.via), end])
            elif _is_across(pilot, start, end):
                if bot.placed(self.to).kind != "button" or bot.is_in_state(self.to, "on"):
                    return
                yield from pilot.settle_at(end, 40)
                yield from pilot.pound()
            else:
                yield from _wait_for_a_bubble(bot, start)


def _fly(pilot: Pilot, places: list[Vec]) -> Play:
    flight, end = Flight(pilot, places), places[-1]
    while pilot.me.riding:
        if math.dist(_here(pilot), end) < _OVER:
            yield from pilot.tap(Button.JUMP)
        else:
            yield flight.command(pilot.me, _BUBBLE)
    yield from pilot.fly_to(end)


class Blow(Task, frozen=True, tag="blow"):
    """From there, blow the partner a bubble and keep it topped up. With `to`, keep pace on the way to that."""

    at: str
    to: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._blow(bot))

    def _blow(self, bot: Bot) -> Play:
        pilot, still = bot.pilot, 0
        lane = shapely.LineString([bot.place(self.at), bot.place(self.to or self.at)])
        while True:
            partner = pilot.partner
            x, y = shapely.shortest_line(lane, shapely.Point(partner.x, partner.y)).coords[0]
            if math.dist(_here(pilot), (x, y)) > 3 * NEAR:
                yield from pilot.go((x, y), NEAR)
            still = still + 1 if partner.state is MoveState.IDLE else 0
            stick = pilot.stick_to_stop_at((x, y))
            yield pilot.spray_at(partner, stick) if partner.riding or still > _READY else Command.of(stick)


class Toss(Task, frozen=True, tag="toss"):
    """Toss the wand to the partner from there."""

    at: str

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while pilot.me.tool:
            yield from pilot.settle_at(bot.place(self.at))
            yield from pilot.tap(Button.INTERACT) if pilot.me.verb else pilot.rest(0.1)


class Lift(Task, frozen=True, tag="lift"):
    """Stand at `post` and put the duckling in a bubble. Then sit on `plate`, if there is one, until it is saved."""

    at: str
    post: str
    plate: str = ""

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (duckling := bot.thing(self.at)) and duckling.state != "following":
            if duckling.state == "lost":
                yield from _follow_to(pilot, bot.place(self.post))
                if not tuft_toward(pilot, pilot.me, (duckling.x, duckling.y), _BUBBLE / 4):
                    yield pilot.spray_at(duckling)
                    yield from pilot.rest(1)
                yield AT_REST
            else:
                yield from bot.until(lambda: not bot.is_in_state(self.at, "carried"), bot.hold(self.plate or self.post))
                yield AT_REST


class Waft(Task, frozen=True, tag="waft"):
    """Stand at `post`, and spray the duckling's bubble until it is saved."""

    at: str
    post: str

    def play(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while (duckling := bot.thing(self.at)) and duckling.state != "following":
            yield from pilot.go(post, NEAR)
            stick = pilot.stick_to_stop_at(post)
            yield pilot.spray_at(duckling, stick) if duckling.state == "carried" else Command.of(stick)


class Ferry(Task, frozen=True, tag="ferry"):
    """Ride the raft with the wand and keep the partner in a bubble, and get off at `to`. Then see to the `button`."""

    at: str
    to: str
    button: str

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: bot.is_in_state(self.button, "on"), self._ferry(bot))

    def _ferry(self, bot: Bot) -> Play:
        pilot, shore, home = bot.pilot, bot.place(self.to), bot.placed(self.at)
        while raft := bot.thing(self.at):
            partner = pilot.partner
            if not pilot.is_grounded:
                yield AT_REST
            elif pilot.me.ground != raft.look:
                if _is_across(pilot, (home.x, home.y), shore):
                    yield from pilot.settle_at(bot.place(self.button), 40)
                    yield from pilot.pound()
                elif apart(raft, home) < NEAR:
                    yield from pilot.go((raft.x, raft.y), _LEAP)
                    yield from pilot.leap_to((raft.x, raft.y))
                else:
                    yield AT_REST
            elif math.dist(_here(pilot), shore) < _LEAP:
                yield from pilot.leap_to(along(raft, bearing(raft, bot.placed(self.to)), _LEAP), flutter=True)
            elif partner.state is MoveState.IDLE and apart(pilot.me, partner) > _BLOWING_DISTANCE:
                yield Command.of(pilot.way_to((partner.x, partner.y)))  # adrift: a dip is the way back
            else:
                stick = pilot.stick_to_stop_at((raft.x, raft.y)) if apart(pilot.me, raft) > raft.radius / 2 else (0, 0)
                yield pilot.spray_at(partner, stick)


class Nudge(Task, frozen=True, tag="nudge"):
    """Wait at `post` for a bubble, spray the raft by way of `via`, and then fly on to pound the button `to`."""

    at: str
    post: str
    to: str
    via: tuple[str, ...]

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: bot.is_in_state(self.to, "on"), self._cross(bot))

    def _cross(self, bot: Bot) -> Play:
        pilot, start, end = bot.pilot, bot.place(self.post), bot.place(self.to)
        while True:
            if pilot.me.riding:
                yield from self._nudge(bot)
                yield from _fly(pilot, [end])
            elif _is_across(pilot, start, end):
                yield from pilot.settle_at(end, 40)
                yield from pilot.pound()
            else:
                yield from _wait_for_a_bubble(bot, start)

    def _nudge(self, bot: Bot) -> Play:
        pilot, home, flight = bot.pilot, bot.placed(self.at), Flight(bot.pilot)
        course = shapely.LineString([(home.x, home.y), *map(bot.place, self.via)])
        while pilot.me.riding and (raft := bot.thing(self.at)):
            come = course.project(shapely.Point(raft.x, raft.y))
            if come > course.length - NEAR:
                return
            ahead = course.interpolate(come + _BEHIND)
            goal = ahead.x, ahead.y
            onward = math.atan2(goal[1] - raft.y, goal[0] - raft.x)
            if tuft := tuft_toward(pilot, raft, goal, raft.radius):
                yield pilot.spray_at(tuft, pilot.stick_to_stop_at((raft.x, raft.y)))
                continue
            stick = flight.stick_toward(_here(pilot), along(raft, onward, -_BEHIND), _BUBBLE)
            is_behind = math.cos(bearing(pilot.me, raft) - onward) > 0.85
            yield pilot.spray_at(raft, stick) if is_behind else Command.of(stick)


class Balloon(Task, frozen=True, tag="balloon"):
    """Fill the hoop, as the one with the wand or at the wheel `pump`. Then steer by way of `via` to its landing."""

    at: str
    pump: str
    via: tuple[str, ...]

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while not pilot.me.riding and (hoop := bot.thing(self.at)):
            if hoop.state in ("full", "flying"):
                yield from bot.until(lambda: bool(pilot.me.riding), pilot.go((hoop.x, hoop.y), 2 * NEAR))
                yield Command.of(pilot.stick_to_stop_at((hoop.x, hoop.y)))
            elif pilot.me.tool:
                yield from pilot.go((hoop.x, hoop.y), hoop.radius + 2 * NEAR)
                yield pilot.spray_at(hoop)
            else:
                yield from bot.until(lambda: bot.is_in_state(self.at, "full"), bot.spray(self.pump))
        flight = Flight(pilot, [bot.place(name) for name in self.via])
        while pilot.me.riding:
            bubble = next((thing for thing in pilot.frame.things.values() if thing.kind == "great_bubble"), None)
            yield (
                flight.command(bubble, 0.66 * bubble.radius, Button.SPRAY * bool(pilot.me.tool)) if bubble else AT_REST
            )


TASKS = listed(Float, Blow, Toss, Lift, Waft, Ferry, Nudge, Balloon)
OBSTACLES: dict[str, Survey] = {"dryer": a_post(), "great_tap": a_post()}
