"""How a bot steers the boat: down the current, about a backwater, and down a waterfall."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.nav.lanes import LANE, ROW, Lanes
from game.bots.nav.pilot import Pilot
from game.core.command import AT_REST, Button, Command, Vec
from game.core.frame import ThingView
from game.core.geometry import along, apart, bearing
from game.core.maths import clamp
from game.kinds.boating.boat import BEAM, BoatView
from game.kinds.boating.cannon import CANNON_RANGE
from game.kinds.boating.clam import CLAM, ClamView
from game.kinds.boating.gong import GongView
from game.kinds.boating.jelly import JELLY, JellyView
from game.kinds.boating.lifebelt import LifebeltState, LifebeltView
from game.kinds.boating.rainbow import GUSH_WIDTH, GushView, RainbowDropView
from game.kinds.boating.stars import StarsView, stars_of
from game.kinds.pests.bath_bomb import BathBombView
from game.kinds.pests.hammerhead import HammerheadView
from game.kinds.pests.pest import PestState
from game.kinds.pests.pirate import BATH_BOMBS, BELLY_FLOPS, BombMarkView, PirateView
from game.kinds.pests.puffer import PUFFER
from game.kinds.pests.ram import RamState, RamView
from game.kinds.switches.door import DOOR, DoorState, DoorView
from game.kinds.switches.switch import SwitchState
from game.kinds.toys.mud import MUD, MudState

_LOOK_AHEAD = 3  # rows
_TAKE_OFF = 0.34  # s before the bow reaches a hurdle
_BOW = 130.0  # px ahead of a boat's middle
_WARY = 430.0  # px within which something still in the way makes the helm ease off
_RUN_UP = 700.0  # px before the middle of a prize at which the helm goes to full steam
_IN_THE_WAY = {(PUFFER.name, PestState.STILL), (MUD.name, MudState.DIRTY), (DOOR.name, DoorState.CLOSED)}
_LINE_UP = 620.0  # px before a jellyfish at which it takes that lane
_CUE = 270.0  # px from a ram
_SIDESTEP = 1.3  # radians off the line of a charge
_HIGH_UP = 130.0  # px: a duck is only so high in a boat that has been bounced
_GLEANING = 300.0  # px within which it goes out of its way for a star
_SOAP_HOP = (0.62, 0.9)  # shares of a bomb's flight between which a hop clears its burst


class Feel(NamedTuple):
    """Where the boat is, as the helm feels it by the two ducks who sit either side of its middle."""

    x: float
    y: float
    distance: float
    aside: float
    speed: float
    slip: float
    heading: float

    def stick(self, ahead: float, across: float, hold: int = 0) -> Command:
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return Command.of((ahead * cos - across * sin, ahead * sin + across * cos), hold=hold)

    def across_to(self, aside: float) -> float:
        return clamp((aside - self.aside - self.slip * 0.1) / 90, -0.7, 0.7)


def feel(pilot: Pilot, lanes: Lanes) -> Feel:
    me, partner = pilot.me, pilot.partner
    x, y, vx, vy = (me.x + partner.x) / 2, (me.y + partner.y) / 2, (me.vx + partner.vx) / 2, (me.vy + partner.vy) / 2
    distance, aside = lanes.curve.locate(x, y)
    cos, sin = math.cos(heading := lanes.curve.heading(distance)), math.sin(heading)
    return Feel(x, y, distance, aside, vx * cos + vy * sin, vy * cos - vx * sin, heading)


def is_springy(pilot: Pilot, thing: ThingView) -> bool:
    return isinstance(thing, JellyView) and JELLY.properties_in(pilot.level, thing.id).bounce > 0


def steer(pilot: Pilot, lanes: Lanes, boat: BoatView, things: list[ThingView]) -> Command:
    at = feel(pilot, lanes)
    if boat.is_gliding:
        return _glide(at, lanes, things)
    return _drive(pilot, at, lanes, things) if boat.is_becalmed else _run(pilot, at, lanes, things)


def glean(pilot: Pilot, lanes: Lanes, boat: BoatView, things: list[ThingView]) -> Command:
    """Steer as usual, but go out of the way for the next star on the water, and slow down if it is far to one side."""
    at, usual = feel(pilot, lanes), steer(pilot, lanes, boat, things)
    left = (
        lanes.curve.locate(x, y)
        for string in things
        if isinstance(string, StarsView)
        for (x, y, z), is_left in zip(stars_of(pilot.level.objects[string.id]), string.left, strict=True)
        if is_left and not z
    )
    behind = _GLEANING * boat.is_becalmed
    near = [(distance - at.distance, aside) for distance, aside in left if -behind < distance - at.distance < _GLEANING]
    if not near or boat.is_gliding:
        return usual
    ahead, aside = min(near)
    if boat.is_becalmed:
        return at.stick(clamp(ahead / 90, -0.7, 0.7), at.across_to(aside))
    if abs(aside - at.aside) < LANE:
        return usual
    return at.stick(-1.0 * (abs(aside - at.aside) > 2 * LANE), at.across_to(aside), usual.buttons)


def _run(pilot: Pilot, at: Feel, lanes: Lanes, things: list[ThingView]) -> Command:
    curve, distance, aside = lanes.curve, at.distance, at.aside
    row, off = lanes.row_at(distance + _LOOK_AHEAD * ROW), np.abs(lanes.asides - aside)
    costs = lanes.ahead[row] + lanes.toll[row - 1] + off / 400 + np.clip(off - _LOOK_AHEAD * LANE, 0, None) / 12
    is_wary = False
    for thing in things:
        if isinstance(thing, BombMarkView):
            costs = costs + 30 * (np.abs(lanes.asides - curve.locate(thing.x, thing.y)[1]) < thing.radius + BEAM)
        elif (thing.kind, thing.state) in _IN_THE_WAY and apart(at, thing) < _WARY + _BOW * isinstance(thing, DoorView):
            ahead, beside = curve.locate(thing.x, thing.y)
            is_wary |= ahead > distance and (isinstance(thing, DoorView) or abs(beside - aside) < thing.radius + BEAM)
        elif is_springy(pilot, thing):
            ahead, beside = curve.locate(thing.x, thing.y)
            if -_BOW < ahead - distance < _LINE_UP and pilot.me.z < _HIGH_UP:
                is_asleep = thing.state == SwitchState.OFF and ahead - distance < _WARY
                return at.stick(-1.0 * is_asleep, at.across_to(beside))

    hurdles = lanes.hurdles[lanes.row_at(distance + _BOW) : lanes.row_at(distance + _BOW + at.speed * _TAKE_OFF) + 1]
    hops = hurdles[:, lanes.lane_at(aside)].any() and pilot.frame.tick % 8 < 4
    steams = any(distance - _RUN_UP / 2 < prize < distance + _RUN_UP for prize in lanes.prizes)
    across = at.across_to(float(lanes.asides[costs.argmin()]))
    return at.stick(-1.0 * is_wary, across, Button.JUMP * bool(hops) | Button.SPRAY * steams)


def _drive(pilot: Pilot, at: Feel, lanes: Lanes, things: list[ThingView]) -> Command:
    distance, aside = lanes.curve.locate(*_next_post(pilot, at, lanes, things))
    marks = [thing for thing in things if isinstance(thing, BombMarkView) and apart(at, thing) < thing.radius + _BOW]
    hops = any(_SOAP_HOP[0] < mark.flown < _SOAP_HOP[1] for mark in marks) and pilot.frame.tick % 4 < 2
    ahead = clamp((distance - at.distance - at.speed * 0.2) / 90, -0.7, 0.7)
    return at.stick(ahead, at.across_to(aside), Button.JUMP * hops)


def _next_post(pilot: Pilot, at: Feel, lanes: Lanes, things: list[ThingView]) -> Vec:
    """Return the place in a backwater from which the gunner's next shot, or the boat's next bounce, is made."""
    curve = lanes.curve
    if pirate := next((it for it in things if isinstance(it, PirateView) and it.state == PestState.FLEEING), None):
        return _post_against(pirate, pilot, at, things)
    if gongs := [it for it in things if isinstance(it, GongView) and it.state == SwitchState.OFF]:
        return _cue(at, gongs, things)
    adrift = [it for it in things if isinstance(it, LifebeltView) and it.state == LifebeltState.STRANDED]
    clams = [it for it in things if isinstance(it, ClamView) and it.state == SwitchState.OFF]
    clams.sort(key=lambda clam: CLAM.properties_in(pilot.level, clam.id).late)
    if wanted := [*(belt for belt in adrift if apart(at, belt) < CANNON_RANGE), *clams]:
        distance, aside = curve.locate(wanted[0].x, wanted[0].y)
        if isinstance(wanted[0], ClamView) and (reach := CLAM.properties_in(pilot.level, wanted[0].id).wakes_within):
            return curve.at(distance, aside - clamp(aside, -reach * 0.6, reach * 0.6))
        rest = curve.nearest(wanted[-1].x, wanted[-1].y)
        return curve.at(distance + clamp(rest - distance, -_CUE, _CUE) - _BOW, aside / 4)
    return curve.at(at.distance + _CUE)


def _cue(at: Feel, marks: Sequence[ThingView], things: list[ThingView]) -> Vec:
    """Return the nearest place that lines a ram up with one of the marks, or that is out of a hammerhead's way."""
    cues = []
    for ram in (thing for thing in things if isinstance(thing, RamView)):
        if isinstance(ram, HammerheadView) and ram.state in (RamState.WINDING, RamState.RUNNING):
            cues += [along(ram, ram.angle + turn, _CUE) for turn in (-_SIDESTEP, _SIDESTEP)]
        elif ram.state == RamState.READY:
            behind = math.pi * isinstance(ram, BathBombView)
            cues += [along(ram, bearing(ram, mark) + behind, _CUE) for mark in marks]
    return min(cues, key=lambda cue: math.dist(cue, (at.x, at.y)), default=(at.x, at.y))


def _post_against(pirate: PirateView, pilot: Pilot, at: Feel, things: list[ThingView]) -> Vec:
    if pirate.round == BATH_BOMBS:
        return _cue(at, [pirate], things)
    if pirate.round == BELLY_FLOPS:
        jellies = [thing for thing in things if is_springy(pilot, thing)]
        goal = min(jellies, key=lambda jelly: apart(jelly, at), default=pirate) if pilot.me.z < _HIGH_UP else pirate
        return goal.x, goal.y
    return along(pirate, at.heading, -CANNON_RANGE * 0.8)


def _glide(at: Feel, lanes: Lanes, things: list[ThingView]) -> Command:
    drop = next((thing for thing in things if isinstance(thing, RainbowDropView)), None)
    if not drop:
        return AT_REST
    aside = lanes.curve.locate(drop.x, drop.y)[1]
    for gush in (thing for thing in things if isinstance(thing, GushView)):
        beside = lanes.curve.locate(gush.x, gush.y)[1]
        if abs(aside - beside) < GUSH_WIDTH:
            aside = beside - math.copysign(GUSH_WIDTH, beside)
    return at.stick(0.0, at.across_to(aside))
