"""Moves and turns the performers, a tick at a time. A duck itself goes along, so that its flock follows."""

import math

from game.core.command import TICK, Vec
from game.core.events import EffectPlayed
from game.core.geometry import along, bearing, turned
from game.core.maths import clamp, hop, smoothstep
from game.core.moves import MoveState
from game.core.projection import face_showing
from game.sim.cutscenes.casting import DUCK_RADIUS, Cast
from game.sim.cutscenes.stage import Journey, Performer
from game.sim.duck.duck import Duck
from game.sim.duck.machine import enter
from game.sim.duck.motion import carry

_TURN_RATE = 9.0  # radians/s
_CLIMB = 0.3  # of the way to a new floor in each tick of a walk
_LARGE = 80.0  # px of radius: such a holder carries things in its mouth, and a smaller one over its head
_MOUTH_AHEAD, _MOUTH_UP, _OVERHEAD = 1.4, 0.2, 2.1  # the holder's radii


def take_over(it: Performer, cast: Cast) -> None:
    """From now on the scene says where it is. A duck gets off whatever it rides."""
    it.is_moved = True
    if isinstance(duck := cast.original(it.id), Duck):
        cast.world.dismount(duck)
        duck.standing_on, duck.grounded = 0, True
        if duck.state is not MoveState.TALKING:
            enter(duck, MoveState.TALKING, cast.world.tub)


def put(it: Performer, spot: Vec, up: float, cast: Cast) -> None:
    """Put a performer on its mark at once, and a duck's flock with it."""
    take_over(it, cast)
    it.journey, it.holder, it.up, it.lift = None, 0, up, 0.0
    it.x, it.y, it.z = *spot, cast.world.tub.floor_at(*spot) + up
    if isinstance(duck := cast.original(it.id), Duck):
        _take_the_duck_along(duck, it, cast)
        duck.vx = duck.vy = duck.vz = 0.0
        duck.trail.crumbs.clear()
        for follower in (cast.world.things[number] for number in duck.flock):
            follower.x, follower.y, follower.z = it.x, it.y, it.z
        cast.world.things.recheck_awake_soon()


def move_all(cast: Cast) -> None:
    for it in sorted(cast.stage.performers.values(), key=lambda it: bool(it.holder)):
        original = cast.original(it.id)
        if not it.is_moved:
            it.x, it.y, it.z = original.x, original.y, original.z
        if it.journey:
            _travel(it, it.journey, cast)
        elif it.holder:
            it.x, it.y, it.z = _in_the_grip_of(cast.performer(it.holder))
            it.up = it.z - cast.world.tub.floor_at(it.x, it.y)
        elif it.is_moved:
            it.z = cast.world.tub.floor_at(it.x, it.y) + it.up
        it.angle = turned(it.angle, _wanted_angle(it, cast), _TURN_RATE * TICK)
        if isinstance(original, Duck):
            _take_the_duck_along(original, it, cast)


def _travel(it: Performer, journey: Journey, cast: Cast) -> None:
    clock, tub, length = cast.stage.clock, cast.world.tub, journey.until - journey.since
    if clock <= journey.since:
        return
    share, (x, y, z) = clamp((clock - journey.since) / length), journey.start
    it.motion = "hopping" if journey.hops else "walking"
    if it.holder or journey.end:
        assert it.is_moved
        end = (*journey.end, tub.floor_at(*journey.end) + journey.up) if journey.end else None
        end = end or _in_the_grip_of(cast.performer(it.holder))
        way = share if journey.hops else (share + smoothstep(share)) / 2
        it.x, it.y = x + (end[0] - x) * way, y + (end[1] - y) * way
        if journey.hops or journey.up or it.up or share == 1:
            it.z = z + (end[2] - z) * way
        else:
            it.z += (tub.floor_at(it.x, it.y) - it.z) * _CLIMB
    it.lift = hop(journey.height, share * journey.hops % 1)
    has_landed = int(share * journey.hops) > int((clock - 1 - journey.since) / length * journey.hops)
    if has_landed and it.z <= tub.water + 1 and not (it.is_hidden or cast.stage.is_skipping):
        size = (it.radius / DUCK_RADIUS) ** 1.5 * clamp(journey.height / 120, 0.4, 1.6)
        tub.events.append(EffectPlayed("splash", it.x, it.y, it.z, min(size, 8)))
    if share == 1:
        it.journey, it.motion, it.lift = None, "still", 0.0
        it.up = journey.up if journey.end else it.up


def _in_the_grip_of(holder: Performer) -> tuple[float, float, float]:
    z = holder.z + holder.lift
    if holder.radius < _LARGE:
        return holder.x, holder.y, z + holder.radius * _OVERHEAD
    x, y = along(holder, holder.angle, holder.radius * _MOUTH_AHEAD)
    return x, (y + holder.y) / 2, z + holder.radius * _MOUTH_UP


def _wanted_angle(it: Performer, cast: Cast) -> float:
    journey = it.journey
    if journey and journey.end and math.dist(journey.end, journey.start[:2]) > 1 and not it.ignores_lines:
        return math.atan2(journey.end[1] - journey.start[1], journey.end[0] - journey.start[0])
    angle = it.angle if it.heading is None else it.heading
    if it.faces in cast.stage.performers:
        angle = bearing(it, cast.performer(it.faces))
    return face_showing(angle) if it.pose or it.id == cast.stage.speaker else angle


def _take_the_duck_along(duck: Duck, it: Performer, cast: Cast) -> None:
    if not duck.riding:
        duck.facing = it.angle
    if it.is_moved:
        carry(duck, cast.world.tub, it.x, it.y, it.z)
    for number in (duck.tool, duck.using if duck.burdened else 0) if it.is_moved else ():
        if held := cast.world.things.get(number or 0):
            held.x, held.y, held.angle = it.x, it.y, it.angle
            held.z = it.z + (held.id != duck.tool) * cast.world.tub.tuning.duck.height
            cast.world.mark_changed(held)
