"""What a boat does in each of its states, from one landing to the next."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from game.core.command import AT_REST, TICK, Button, ticks
from game.core.events import Placed
from game.core.geometry import Located, apart
from game.core.i18n import phrase
from game.core.maths import clamp
from game.kinds.boating.boat import BEAM, DECK, BoatEvent, BoatState
from game.kinds.boating.landing import LandingState
from game.sim.boat.hull import Hull
from game.sim.duck.duck import Duck
from game.sim.duck.motion import place
from game.sim.things.boating.backwater import Backwater
from game.sim.things.boating.rapids import Rapids
from game.sim.things.boating.waterfall import Waterfall
from game.sim.things.thing import AnyThing

if TYPE_CHECKING:
    from game.sim.things.boating.boat import Boat

T = TypeVar("T", bound=AnyThing)

MOVES_IT = ("checkpoint", "teleport")  # the reasons for placing a duck that bring the boat along
SPIN_TIME, _PLUNGE_TIME, _SOAR_TIME = 1.1, 0.9, 3.4  # s
_SOARING_TURNS = 2
_FALL_SPEED = 560.0  # px/s
_BERTH = 380.0  # px before a landing at which the boat takes itself in
_STRAY = 520.0  # px along the course from a landing, past which a duck is no longer at it
_WARNING_TIME = 4.0  # s for which a duck that was put back is told why
_SWEEP_EVERY = 10  # ticks


def come_to(boat: "Boat", duck: Located) -> None:
    """Bring the boat to a duck that has been placed. On the course the ducks start aboard; elsewhere it moors at their
    landing.
    """
    for rider in boat.world.ducks:
        if rider.riding == boat.id:
            boat.world.dismount(rider)
    distance, aside = boat.curve.locate(duck.x, duck.y)
    nearest = min(range(len(boat.landings)), key=lambda number: apart(duck, boat.landings[number][1]), default=None)
    is_ashore = nearest is not None and (
        abs(aside) > boat.course.width / 2 + BEAM or abs(distance - boat.landings[nearest][0]) < _STRAY
    )
    if nearest is not None and is_ashore:
        boat.bound_for, boat.hull = nearest, Hull(*_berth(boat, nearest))
    else:
        boat.bound_for, boat.hull = sum(at < distance for at, _ in boat.landings), Hull(distance)
    boat.hull.z = boat.hull.floor = boat.tub.floor_at(*boat.curve.at(boat.hull.distance, boat.hull.aside))
    boat.furthest, boat.twirl, boat.safe_until, boat.hearts = boat.hull.distance, 0.0, 0, boat.properties.hearts
    boat.bumped_at, boat.is_becalmed, boat.is_gliding, boat.gun.spent = None, False, False, 0.0
    boat.gun.balls.clear()
    boat.take_its_place()
    for _, landing in boat.landings[: boat.bound_for]:
        landing.leave()
    if is_ashore and boat.landing and boat.landing.state != LandingState.LEFT:
        boat.landing.reach()
        _moor(boat)
    else:
        boat.bound_for += is_ashore
        boat.crew.gather(boat)
        boat.become(BoatState.SAILING)


def cast_off(boat: "Boat") -> None:
    assert boat.landing
    boat.landing.leave()
    boat.bound_for += 1
    boat.become(BoatState.SAILING)


def _moor(boat: "Boat") -> None:
    boat.tie_up()
    boat.become(BoatState.MOORED)


def _berth(boat: "Boat", number: int) -> tuple[float, float]:
    landing, room = boat.landings[number][1], boat.course.width / 2 - 2 * BEAM
    distance, aside = boat.curve.locate(landing.x, landing.y)
    return distance, clamp(aside, -room, room)


def _moored(boat: "Boat") -> None:
    world = boat.world
    if not boat.is_due:
        world.hud.hint = phrase("The water is too fast for a duck. You need a boat!")
    for duck in world.ducks:
        if duck.riding != boat.id:
            if boat.tub.tick % _SWEEP_EVERY == 0 and not duck.riding and _has_strayed(boat, duck):
                _fish_out(boat, duck)
        elif duck.pressed(Button.INTERACT) and duck.since < boat.tub.tick:
            world.dismount(duck)
        elif world.duck(duck.player.partner).riding != boat.id:
            world.hud.verbs[duck.player] = phrase("Hop off")
            world.hud.hint = phrase("The boat goes when you are both on it. Press {interact} to take your seat.")


def _fish_out(boat: "Boat", duck: Duck) -> None:
    assert boat.landing
    place(duck, boat.tub, boat.landing.x, boat.landing.y, boat.landing.z)
    duck.safe_spot, boat.until = (duck.x, duck.y, duck.z), boat.tub.tick + ticks(_WARNING_TIME)
    boat.tub.events.append(Placed(duck.player, "recovered"))


def _has_strayed(boat: "Boat", duck: Located) -> bool:
    """Say whether a duck has swum down the course, which only the boat may travel."""
    if apart(boat, duck) < _STRAY:
        return False
    distance, aside = boat.curve.locate(duck.x, duck.y)
    return abs(aside) < boat.course.width / 2 + BEAM and abs(distance - boat.hull.distance) > _STRAY


def _sailing(boat: "Boat") -> None:
    hull, progress = boat.hull, boat.world.progress
    stop = boat.landings[boat.bound_for][0] if boat.landing else boat.curve.length
    if stop - hull.distance < _BERTH:
        _take_itself_in(boat, stop)
        return
    rapids = _covering(boat, Rapids)
    _run(boat, rapids.properties.speed if rapids else boat.course.speed)
    if boat.checkpoint != progress.checkpoint:
        boat.checkpoint = progress.checkpoint
        boat.mend(boat.properties.hearts)
    if boat.state != BoatState.SWAMPED and any(
        boat.furthest < distance <= hull.distance for distance, _ in boat.eddies
    ):
        boat.become(BoatState.SPINNING, SPIN_TIME)
    elif boat.state == BoatState.SAILING and _covering(boat, Waterfall):
        hull.leap()
        boat.become(BoatState.FALLING)


def _run(boat: "Boat", pace: float) -> None:
    hull, helm = boat.hull, boat.helm
    heading, backwater = boat.curve.heading(hull.distance), _covering(boat, Backwater)
    boat.is_becalmed = backwater is not None
    if backwater:
        boat.bumped_at = hull.distance  # so its walls cost nothing, and nor does its gate as that sinks
        hull.drive(helm.command, heading, boat.properties.steering)
    else:
        hull.steer(helm.command, heading, pace, boat.properties.steering)
    ramps = (ramp for _, ramp in boat.ramps if ramp.present and apart(boat, ramp) < ramp.radius)
    if hull.z < hull.floor + DECK and hull.rise <= 0 and (ramp := next(ramps, None)):
        hull.leap(ramp.properties.height)
        boat.announce(BoatEvent.LAUNCHED)
    elif helm.pressed(Button.JUMP) and hull.z < hull.floor + DECK and hull.rise <= 0:
        hull.leap()
        boat.announce(BoatEvent.HOPPED)
    was_afloat = hull.is_afloat
    hull.run(backwater.properties.width if backwater else boat.course.width)
    if hull.is_afloat and not was_afloat:
        boat.announce(BoatEvent.SPLASHED)
    if (knock := hull.meet(boat.curve, boat.tub)) and knock.is_bump:
        boat.run_into()


def _take_itself_in(boat: "Boat", stop: float) -> None:
    hull = boat.hull
    aside = _berth(boat, boat.bound_for)[1] if boat.landing else 0.0
    hull.speed = min(max(hull.speed, 120), 30 + 2 * (stop - hull.distance)) if hull.distance < stop else 0.0
    hull.slip += (3 * (aside - hull.aside) - hull.slip) * 0.1
    hull.run(boat.course.width)
    if hull.distance >= stop and boat.landing:
        _arrive(boat)


def _arrive(boat: "Boat") -> None:
    assert boat.landing
    boat.hull.speed = boat.hull.slip = 0.0
    boat.hearts, boat.world.progress.checkpoint = boat.properties.hearts, boat.landing.id
    boat.landing.reach()
    boat.become(BoatState.UNLOADING)


def _unloading(boat: "Boat") -> None:
    assert boat.landing
    if boat.crew.go_ashore(boat, boat.landing):
        _moor(boat)


def _spinning(boat: "Boat") -> None:
    share = _share_gone(boat)
    boat.twirl = math.tau * share * share * (3 - 2 * share)
    boat.hull.slip -= boat.hull.aside * 0.2
    _run(boat, boat.course.speed * 0.6)
    if boat.is_due:
        boat.twirl, boat.state = 0.0, BoatState.SAILING


def _swamped(boat: "Boat") -> None:
    hull = boat.hull
    boat.world.hud.hint = phrase("Too many bumps! Back to the last flag.")
    hull.steer(AT_REST, 0.0, 0.0, 0.0)
    hull.run(boat.course.width)
    boat.twirl = 0.3 * math.sin(9 * math.pi * _share_gone(boat))
    if boat.is_due:
        boat.world.back_to_checkpoint()
        come_to(boat, boat.world.ducks[0])


def _falling(boat: "Boat") -> None:
    hull = boat.hull
    command, heading = boat.helm.command, boat.curve.heading(hull.distance)
    if boat.is_gliding:
        hull.glide(command, heading, boat.properties.steering)
    else:
        hull.steer(command, heading, _FALL_SPEED, boat.properties.steering)
    hull.run(boat.course.width)
    if not boat.is_gliding and not _covering(boat, Waterfall):
        hull.z, hull.rise = hull.floor, 0.0
        boat.become(BoatState.PLUNGED, _PLUNGE_TIME)


def _plunged(boat: "Boat") -> None:
    hull = boat.hull
    hull.speed, hull.slip = hull.speed * 0.9, hull.slip * 0.9
    hull.run(boat.course.width)
    boat.twirl = 0.12 * _share_gone(boat) * math.sin(boat.tub.tick * 0.9)
    if boat.is_due:
        boat.become(BoatState.SOARING if boat.landing else BoatState.SAILING, _SOAR_TIME)


def _soaring(boat: "Boat") -> None:
    hull, share = boat.hull, _share_gone(boat)
    distance, aside = _berth(boat, boat.bound_for)
    falls = [thing for thing in boat.world.things.values() if isinstance(thing, Waterfall)]
    throw = min(falls, key=lambda fall: apart(boat, fall)).properties.throw
    step, hull.floor = 1 / max(1, boat.until - boat.tub.tick + 1), boat.tub.floor_at(*boat.curve.at(distance, aside))
    hull.speed = (distance - hull.distance) * step / TICK
    hull.distance, hull.aside = hull.distance + hull.speed * TICK, hull.aside + (aside - hull.aside) * step
    hull.z = hull.floor * share + throw * (1 - abs(2 * share - 1) ** 3)  # it hangs at the top
    boat.twirl = math.tau * _SOARING_TURNS * (1 - (1 - share) ** 2)
    if boat.is_due:
        boat.twirl = 0.0
        boat.announce(BoatEvent.CRASHED)
        _arrive(boat)


def _share_gone(boat: "Boat") -> float:
    return min(1.0, (boat.tub.tick - boat.since) / max(1, boat.until - boat.since))


def _covering(boat: "Boat", kind: type[T]) -> T | None:
    near = (thing for thing in boat.world.things.awake if isinstance(thing, kind))
    return next((thing for thing in near if thing.placed.covers(boat)), None)


STATES: dict[BoatState, Callable[["Boat"], None]] = {
    BoatState.MOORED: _moored,
    BoatState.SAILING: _sailing,
    BoatState.SPINNING: _spinning,
    BoatState.SWAMPED: _swamped,
    BoatState.FALLING: _falling,
    BoatState.PLUNGED: _plunged,
    BoatState.SOARING: _soaring,
    BoatState.UNLOADING: _unloading,
}
