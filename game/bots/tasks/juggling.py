"""How two bots both fly, by throwing the wand to and fro."""

import math

from game.bots.bot import NEAR, Bot
from game.bots.nav.blowing import air_of, blow_at, fend_off
from game.bots.nav.bubble_flight import Flight, tuft_toward, way_on
from game.bots.nav.grid import cell_at
from game.bots.nav.pilot import Pilot, Play
from game.bots.observer import Observer
from game.bots.task import TaskAt
from game.core.command import AT_REST, Button, Command, Player, Vec
from game.core.geometry import apart
from game.core.moves import MoveState
from game.core.verbs import KnownVerb

_BUBBLE = 45.0  # px of radius
_ARRIVED = 200.0  # px
_LEASH = 330.0  # px between the ducks, past which the one ahead turns back
_OUT_OF_TOUCH = 500.0  # px, past which the one behind makes for the other too
_ABREAST = 80.0  # px by which each keeps to its own side of the way
_PLENTY, _GASPING = 0.75, 0.3  # shares of a bubble's air
_WORTH_A_THROW = 0.02
_FOR_AN_ERRAND, _TO_GET_BACK = 0.72, 0.25
_FOAM_AHEAD = 210.0  # px


class Juggle(TaskAt, frozen=True, tag="juggle"):
    """Flies there by way of `via` beside the partner. Each keeps the other's bubble up, and then throws the wand."""

    via: tuple[str, ...] = ()

    begins_at_once = True  # a partner that waited to be joined would run out of air

    def play(self, bot: Bot) -> Play:
        pilot, end = bot.pilot, bot.place(self.at)
        places = [_own_side_of(pilot, bot.place(name)) for name in self.onward]
        while not (pilot.is_grounded and math.dist(pilot.place, end) < 2 * _ARRIVED):
            if pilot.me.riding:
                yield from _fly(pilot, way_on(pilot.place, places), end)
            else:
                yield from _take_off(pilot, way_on(pilot.place, places)[0])

    @property
    def onward(self) -> tuple[str, ...]:
        return (*self.via, self.at)

    def is_done(self, observer: Observer) -> bool:
        return observer.pilot.is_grounded and observer.gap_to(observer.place(self.at)) < 2 * _ARRIVED


class Peal(TaskAt, frozen=True, tag="peal"):
    """Juggles by way of `via` to `post`. Once both bubbles are full it leaves for the bell, until `until` holds."""

    post: str
    until: str
    via: tuple[str, ...] = ()

    begins_at_once = True  # the player may wait for a bubble anywhere on the shore

    def play(self, bot: Bot) -> Play:
        return bot.until(bot.watching(self.until), self._peal(bot))

    def _peal(self, bot: Bot) -> Play:
        pilot, post = bot.pilot, bot.place(self.post)
        while True:
            places = way_on(pilot.place, [_own_side_of(pilot, bot.place(name)) for name in (*self.via, self.post)])
            if not pilot.me.riding:
                yield from _take_off(pilot, places[0])
                continue
            flight = Flight(pilot, places)
            while pilot.me.riding and not (_least_air(pilot) > _FOR_AN_ERRAND and _are_both_at(pilot, post)):
                yield from _fly_on(pilot, flight)
            bell = None
            while _least_air(pilot) > _TO_GET_BACK:
                if bell != (bell := self._own_bell(bot)):
                    flight = Flight(pilot, [bell])
                command = flight.command(pilot.me, _BUBBLE)
                yield fend_off(pilot, pilot.me, command.move) or command

    def _own_bell(self, bot: Bot) -> Vec:
        """Returns `at`, or the bell nearest to it if the partner has made for `at` instead."""
        pilot, named = bot.pilot, bot.placed(self.at)
        others = (it for it in pilot.level.objects.values() if it.kind == named.kind and it is not named)
        other = min(others, key=lambda it: apart(it, named), default=named)
        as_named = apart(pilot.me, named) + apart(pilot.partner, other)
        own = other if apart(pilot.me, other) + apart(pilot.partner, named) < as_named else named
        return own.x, own.y

    @property
    def onward(self) -> tuple[str, ...]:
        return (*self.via, self.post)

    def is_done(self, observer: Observer) -> bool:
        return observer.watching(self.until)()


def _least_air(pilot: Pilot) -> float:
    return min(air_of(pilot, duck) for duck in pilot.frame.ducks)


def _are_both_at(pilot: Pilot, place: Vec) -> bool:
    return all(math.dist((duck.x, duck.y), place) < _LEASH for duck in pilot.frame.ducks)


def _own_side_of(pilot: Pilot, place: Vec) -> Vec:
    return place[0], place[1] + (_ABREAST if pilot.player is Player.DARLENE else -_ABREAST)


def _may_throw(pilot: Pilot) -> bool:
    return pilot.me.verb == KnownVerb.THROW_THE_WAND


def _take_off(pilot: Pilot, onward: Vec) -> Play:
    me, partner = pilot.me, pilot.partner
    if not pilot.is_grounded:
        yield AT_REST
    elif apart(me, partner) > _LEASH and not partner.riding and (me.tool or partner.state is MoveState.IDLE):
        yield from pilot.go((partner.x, partner.y), _LEASH - NEAR)
    elif me.target:  # Interact would use that, and not throw the wand
        yield Command.of(pilot.way_to(onward))
    elif not me.tool:
        yield AT_REST
    elif partner.riding and _may_throw(pilot) and air_of(pilot, partner) > _PLENTY:
        yield from pilot.tap(Button.INTERACT)
    else:
        yield blow_at(pilot, partner)


def _fly(pilot: Pilot, places: list[Vec], end: Vec) -> Play:
    flight = Flight(pilot, places)
    while pilot.me.riding:
        if math.dist(pilot.place, end) < _ARRIVED and not pilot.grid[cell_at(*pilot.place)].hot:
            yield from pilot.tap(Button.JUMP)
        else:
            yield from _fly_on(pilot, flight)
    while not pilot.is_grounded and not pilot.me.riding:
        yield AT_REST


def _fly_on(pilot: Pilot, flight: Flight) -> Play:
    """Steers for a tick or two, no further ahead than the partner can follow, and works the wand or the spray."""
    me, partner, goal = pilot.me, pilot.partner, flight.goal
    is_ahead = math.dist(pilot.place, goal) < math.dist((partner.x, partner.y), goal)
    if apart(me, partner) > (_LEASH if is_ahead else _OUT_OF_TOUCH):
        stick = flight.stick_toward(pilot.place, (partner.x, partner.y), _BUBBLE)
    else:
        stick = flight.command(me, _BUBBLE).move
    if me.tool:
        yield from _work_the_wand(pilot, stick, flight.goal)
    elif tuft := tuft_toward(pilot, me, flight.goal, _BUBBLE) or tuft_toward(pilot, partner, flight.goal, _BUBBLE):
        yield pilot.spray_at(tuft, stick)
    else:
        yield Command.of(stick)


def _work_the_wand(pilot: Pilot, stick: Vec, goal: Vec) -> Play:
    me, partner = pilot.me, pilot.partner
    mine, theirs = air_of(pilot, me), air_of(pilot, partner)
    tuft = tuft_toward(pilot, me, goal, _BUBBLE)
    is_held_up = tuft is not None and apart(tuft, me) < _FOAM_AHEAD and not partner.stream
    if min(mine, theirs) > _GASPING and (defence := fend_off(pilot, me, stick)):
        yield defence
    elif (
        partner.riding
        and _may_throw(pilot)
        and (mine < min(theirs - _WORTH_A_THROW, _PLENTY) or (is_held_up and theirs > _PLENTY))
    ):
        yield Command.of(stick, hold=Button.INTERACT)
        yield Command.of(stick)
    else:
        yield blow_at(pilot, partner, stick)
