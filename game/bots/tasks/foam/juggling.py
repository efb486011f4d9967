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
_LEASH = 330.0  # px between the ducks, past which the one ahead waits
_ABREAST = 80.0  # px by which each keeps to its own side of the way
_PLENTY, _GASPING = 0.7, 0.3  # shares of a bubble's air
_FOAM_AHEAD = 210.0  # px


class Juggle(TaskAt, frozen=True, tag="juggle"):
    """Flies there by way of `via` beside the partner. Each keeps the other's bubble up, and then throws the wand."""

    via: tuple[str, ...] = ()

    def play(self, bot: Bot) -> Play:
        pilot, end = bot.pilot, bot.place(self.at)
        side = _ABREAST if pilot.player is Player.DARLENE else -_ABREAST
        places = [(x, y + side) for x, y in map(bot.place, self.onward)]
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
        me, partner = pilot.me, pilot.partner
        if math.dist(pilot.place, end) < _ARRIVED and not pilot.grid[cell_at(me.x, me.y)].hot:
            yield from pilot.tap(Button.JUMP)
            break
        is_ahead = math.dist(pilot.place, end) < math.dist((partner.x, partner.y), end)
        waits = is_ahead and (apart(me, partner) > _LEASH or not partner.riding)
        stick = flight.command(me, _BUBBLE, waits=waits).move
        if me.tool:
            yield from _work_the_wand(pilot, stick, flight.goal)
        elif tuft := tuft_toward(pilot, me, flight.goal, _BUBBLE) or tuft_toward(pilot, partner, flight.goal, _BUBBLE):
            yield pilot.spray_at(tuft, stick)
        else:
            yield Command.of(stick)
    while not pilot.is_grounded and not pilot.me.riding:
        yield AT_REST


def _work_the_wand(pilot: Pilot, stick: Vec, goal: Vec) -> Play:
    me, partner = pilot.me, pilot.partner
    mine, theirs = air_of(pilot, me), air_of(pilot, partner)
    tuft = tuft_toward(pilot, me, goal, _BUBBLE)
    is_held_up = tuft is not None and apart(tuft, me) < _FOAM_AHEAD and not partner.stream
    if min(mine, theirs) > _GASPING and (defence := fend_off(pilot, me, stick)):
        yield defence
    elif partner.riding and _may_throw(pilot) and (mine < min(theirs, _PLENTY) or (is_held_up and theirs > _PLENTY)):
        yield Command.of(stick, hold=Button.INTERACT)
        yield Command.of(stick)
    else:
        yield blow_at(pilot, partner, stick)
