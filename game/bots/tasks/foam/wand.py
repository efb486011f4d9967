"""Tasks with the wand: one bot blows bubbles, and the other rides them or sprays."""

import math
from typing import Annotated, ClassVar

import shapely
from msgspec import Meta

from game.bots.bot import NEAR, Bot
from game.bots.nav.blowing import blow_at, fend_off, look_after
from game.bots.nav.bubble_flight import Flight, tuft_toward
from game.bots.nav.grid import cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import HelpTask, TaskAt
from game.core.command import AT_REST, Button, Command, Vec, ticks
from game.core.geometry import along, apart, bearing
from game.core.moves import MoveState
from game.kinds.foam.sculpture import SculptureState, SculptureView
from game.kinds.story.duckling import DucklingState
from game.kinds.switches.button import BUTTON
from game.kinds.switches.switch import SwitchState
from game.kinds.toys.adrift import AdriftView

_BUBBLE = 45.0  # px of radius
_OVER = 36.0  # px from a landing place
_READY = ticks(0.3)  # for which a partner sits still, to ask for a bubble
_BLOWING_DISTANCE = 560.0  # px
_BEHIND = 250.0  # px from a raft to the rider who sprays it
_LEAP = 240.0  # px


class FloatInBubble(TaskAt, frozen=True, tag="float"):
    """Waits there for a bubble, steers it by way of `via`, and bursts it over `to`. A button there is pounded."""

    to: str
    via: tuple[str, ...] = ()

    def play(self, bot: Bot) -> Play:
        pilot, start, end = bot.pilot, bot.place(self.at), bot.place(self.to)
        while True:
            if pilot.me.riding:
                yield from _fly(pilot, [*map(bot.place, self.via), end])
            elif _is_across(pilot, start, end):
                if bot.placed(self.to).kind != BUTTON.name or bot.is_in_state(self.to, SwitchState.ON):
                    return
                yield from pilot.settle_at(end, 40)
                yield from pilot.pound()
            else:
                yield from _wait_for_a_bubble(bot, start)

    @property
    def onward(self) -> tuple[str, ...]:
        return (*self.via, self.to)


class Chime(TaskAt, frozen=True, tag="chime"):
    """Waits there for a bubble, flies into each of the bells `via` that is not yet rung, and lands at `to`."""

    to: str
    via: Annotated[tuple[str, ...], Meta(min_length=1)]

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (bell := self._next_bell(bot)) or pilot.me.riding:
            if not pilot.me.riding:
                yield from _wait_for_a_bubble(bot, bot.place(self.at))
            elif not bell:
                yield from _fly(pilot, [bot.place(self.to)])
            else:
                flight = Flight(pilot, [bot.place(bell)])
                while pilot.me.riding and self._next_bell(bot) == bell:
                    yield flight.command(pilot.me, _BUBBLE)

    def _next_bell(self, bot: Bot) -> str | None:
        return next((bell for bell in self.via if bot.is_in_state(bell, SwitchState.OFF)), None)

    @property
    def onward(self) -> tuple[str, ...]:
        return (*self.via, self.to)


class Carve(TaskAt, frozen=True, tag="carve"):
    """Waits at `post` for a bubble, and sprays the sculpture from up there until it has melted."""

    post: str

    expects: ClassVar = {"at": SculptureView}

    def play(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while (sculpture := bot.thing(self.at)) and sculpture.state != SculptureState.MELTED:
            if pilot.me.riding:
                yield pilot.spray_at(sculpture, pilot.stick_to_stop_at(post))
            else:
                yield from _wait_for_a_bubble(bot, post)
        if pilot.me.riding:
            yield from _fly(pilot, [post])

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


class Blow(HelpTask, frozen=True, tag="blow"):
    """Blows the partner a bubble from there, tops it up and catches burrs. With `to`, it keeps pace toward that."""

    to: str = ""

    def play(self, bot: Bot) -> Play:
        return bot.meanwhile(self._blow(bot))

    def _blow(self, bot: Bot) -> Play:
        pilot, still = bot.pilot, 0
        lane = shapely.LineString([bot.place(self.at), bot.place(self.to or self.at)])
        while True:
            partner = pilot.partner
            x, y = shapely.shortest_line(lane, shapely.Point(partner.x, partner.y)).coords[0]
            if math.dist(pilot.place, (x, y)) > 3 * NEAR:
                yield from pilot.go((x, y), NEAR)
            still = still + 1 if partner.state is MoveState.IDLE else 0
            stick = pilot.stick_to_stop_at((x, y))
            yield look_after(pilot, stick) if partner.riding or still > _READY else Command.of(stick)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,) if self.to else ()


class Toss(TaskAt, frozen=True, tag="toss"):
    """Tosses the wand to the partner from there."""

    hands_over_the_load = True

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while pilot.me.tool:
            yield from pilot.settle_at(bot.place(self.at))
            yield from pilot.tap(Button.INTERACT) if pilot.me.verb else pilot.rest(0.1)


class Lift(TaskAt, frozen=True, tag="lift"):
    """Puts the duckling in a bubble from `post`. Until that is saved it catches burrs, from `plate` if given."""

    post: str
    plate: str = ""

    def play(self, bot: Bot) -> Play:
        pilot = bot.pilot
        while (duckling := bot.thing(self.at)) and duckling.state != DucklingState.FOLLOWING:
            if duckling.state == DucklingState.LOST:
                yield from _follow_to(pilot, bot.place(self.post))
                if not tuft_toward(pilot, pilot.me, (duckling.x, duckling.y), _BUBBLE / 4):
                    yield blow_at(pilot, duckling)
                else:
                    yield AT_REST
            else:
                held = bot.hold(self.plate or self.post)
                for command in bot.until(lambda: not bot.is_in_state(self.at, DucklingState.CARRIED), held):
                    yield fend_off(pilot, duckling, command.move) or command
                yield AT_REST

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


class Waft(TaskAt, frozen=True, tag="waft"):
    """Sprays the duckling's bubble from `post` until the duckling is saved."""

    post: str

    def play(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while (duckling := bot.thing(self.at)) and duckling.state != DucklingState.FOLLOWING:
            yield from pilot.go(post, NEAR)
            stick = pilot.stick_to_stop_at(post)
            yield pilot.spray_at(duckling, stick) if duckling.state == DucklingState.CARRIED else Command.of(stick)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


class Ferry(TaskAt, frozen=True, tag="ferry"):
    """Rides the raft with the wand, keeps the partner in a bubble, and gets off at `to` to pound the `button`."""

    to: str
    button: str

    expects: ClassVar = {"at": AdriftView}

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: bot.is_in_state(self.button, SwitchState.ON), self._ferry(bot))

    def _ferry(self, bot: Bot) -> Play:
        pilot, shore, home = bot.pilot, bot.place(self.to), bot.placed(self.at)
        while raft := bot.thing(self.at, AdriftView):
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
            elif math.dist(pilot.place, shore) < _LEAP:
                yield from pilot.leap_to(along(raft, bearing(raft, bot.placed(self.to)), _LEAP), flutter=True)
            elif partner.state is MoveState.IDLE and apart(pilot.me, partner) > _BLOWING_DISTANCE:
                yield Command.of(pilot.way_to((partner.x, partner.y)))  # adrift: a dip is the way back
            else:
                stick = pilot.stick_to_stop_at((raft.x, raft.y)) if apart(pilot.me, raft) > raft.radius / 2 else (0, 0)
                yield look_after(pilot, stick)

    @property
    def onward(self) -> tuple[str, ...]:
        return (self.to,)


class Nudge(TaskAt, frozen=True, tag="nudge"):
    """Waits at `post` for a bubble, sprays the raft by way of `via`, and flies on to pound the button `to`."""

    post: str
    to: str
    via: Annotated[tuple[str, ...], Meta(min_length=1)]

    def play(self, bot: Bot) -> Play:
        return bot.until(lambda: bot.is_in_state(self.to, SwitchState.ON), self._cross(bot))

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
            stick = flight.stick_toward(pilot.place, along(raft, onward, -_BEHIND), _BUBBLE)
            is_behind = math.cos(bearing(pilot.me, raft) - onward) > 0.85
            yield pilot.spray_at(raft, stick) if is_behind else Command.of(stick)

    @property
    def onward(self) -> tuple[str, ...]:
        return (*self.via, self.to)

    def find_post(self, observer: Observer) -> Vec | None:
        return observer.place(self.post)


def _wait_for_a_bubble(bot: Bot, at: Vec) -> Play:
    pilot = bot.pilot
    yield from bot.until(lambda: bool(pilot.me.riding), pilot.settle_at(at, 40))
    for _ in range(ticks(1)):
        if not pilot.me.riding:
            yield AT_REST


def _follow_to(pilot: Pilot, place: Vec) -> Play:
    """Goes there without spraying, as the wand would blow bubbles at any foam in the way."""
    for command in pilot.go(place, NEAR):
        yield AT_REST if command.holds(Button.SPRAY) else command


def _is_across(pilot: Pilot, start: Vec, end: Vec) -> bool:
    """Tells whether the duck is on the ground, at the height of the far side and nearer to that."""
    return (
        pilot.is_grounded
        and pilot.me.ground != "hot"
        and abs(pilot.me.z - pilot.grid[cell_at(*end)].height) < 60
        and math.dist(pilot.place, end) < math.dist(pilot.place, start) / 2
    )


def _fly(pilot: Pilot, places: list[Vec]) -> Play:
    flight, end = Flight(pilot, places), places[-1]
    while pilot.me.riding:
        if math.dist(pilot.place, end) < _OVER:
            yield from pilot.tap(Button.JUMP)
        else:
            yield flight.command(pilot.me, _BUBBLE)
    yield from pilot.fly_to(end)
