"""Carries a duck through one tick of its velocity: along walls, up steps, onto tops and under low things.

It only queries pymunk's Space and never steps it, so a move can be run again by itself.
"""

import pymunk

from game.content.level import SKY
from game.core.command import TICK, Vec
from game.core.events import Bumped, Landed
from game.core.moves import LOW, MoveState
from game.sim.duck.duck import Duck
from game.sim.physics import Solid, Touch, Tub, flow_of

_SKIN = 0.05  # px of overlap that do not count, so that resting against a wall is stable
_SUBMERGED = -12.0  # px: how high a duck reaches when held under, which is below every float
_LOUD_BUMP = 150.0  # px/s
_PUSHES = 8
_PUSHES_FROM_MOVERS = 3  # the later pushes come only from fixed things, so that nothing squeezes a duck into a wall


def move(duck: Duck, tub: Tub) -> bool:
    """Move the duck by one tick of its velocity. Return whether it landed."""
    touches = _slide(duck, tub)
    landed = _rise_or_fall(duck, tub, touches)
    head = duck.z + tub.tuning.duck.height
    under = tub.water + _SUBMERGED
    duck.has_headroom = not any(_blocks(touch, duck, tub, head) for touch in touches if touch.solid.bottom > under)
    return landed


def place(duck: Duck, tub: Tub, x: float, y: float, z: float) -> None:
    """Put the duck down, at rest, at the nearest spot with room for it."""
    duck.vx = duck.vy = duck.vz = 0.0
    duck.z, duck.grounded, duck.drift = max(z, tub.water), False, (0.0, 0.0)
    duck.x, duck.y = _nearest_room(duck, tub, x, y)
    duck.trail.crumbs.clear()
    _rise_or_fall(duck, tub, tub.touching(duck.x, duck.y, tub.tuning.duck.radius), quietly=True)


def carry(duck: Duck, tub: Tub, x: float, y: float, z: float, deck: str = "") -> None:
    """Move a duck that is riding something. It stands on a `deck` of that look, or else it is aloft."""
    duck.vx, duck.vy, duck.vz = (x - duck.x) / TICK, (y - duck.y) / TICK, (z - duck.z) / TICK
    duck.x, duck.y, duck.z = x, y, z
    duck.floor, duck.ground = z if deck else min(z, tub.floor_at(x, y)), deck or "water"


def _head(duck: Duck, tub: Tub) -> float:
    if duck.grounded and (duck.state in LOW or duck.state is MoveState.DODGING or not duck.has_headroom):
        return duck.z + tub.tuning.duck.crouched_height if duck.z > tub.water else tub.water + _SUBMERGED
    return duck.z + tub.tuning.duck.height


def _reach(duck: Duck, tub: Tub) -> float:
    """Return the height of the highest top that the duck gets onto without rising further."""
    return duck.z + (tub.tuning.duck.step if duck.grounded else tub.tuning.forgiveness.ledge)


def _blocks(touch: Touch, duck: Duck, tub: Tub, head: float) -> bool:
    solid = touch.solid
    return touch.distance < tub.tuning.duck.radius - _SKIN and solid.bottom < head and solid.top > _reach(duck, tub)


def _slide(duck: Duck, tub: Tub) -> list[Touch]:
    radius, head = tub.tuning.duck.radius, _head(duck, tub)
    x, y = duck.x + (duck.vx + duck.drift[0]) * TICK, duck.y + (duck.vy + duck.drift[1]) * TICK
    for push in range(_PUSHES):
        touches = tub.touching(x, y, radius)
        in_the_way = [
            touch
            for touch in touches
            if _blocks(touch, duck, tub, head) and (push < _PUSHES_FROM_MOVERS or not touch.solid.body)
        ]
        if not in_the_way:
            if tub.is_inside(x, y):
                duck.x, duck.y = x, y
                return touches
            break
        deepest = min(in_the_way, key=lambda touch: (touch.distance, touch.away))
        depth = min(radius - deepest.distance, radius / 2)
        x, y = x + deepest.away[0] * depth, y + deepest.away[1] * depth
        _bump(duck, tub, deepest)
    duck.x, duck.y = _nearest_room(duck, tub, duck.x, duck.y)
    return tub.touching(duck.x, duck.y, radius)


def _nearest_room(duck: Duck, tub: Tub, x: float, y: float) -> Vec:
    radius, head = tub.tuning.duck.radius, _head(duck, tub)
    for spot in tub.spots_around(x, y):
        fixed = (touch for touch in tub.touching(*spot, radius) if not touch.solid.body)
        if tub.is_inside(*spot) and not any(_blocks(touch, duck, tub, head) for touch in fixed):
            return spot
    return x, y


def _bump(duck: Duck, tub: Tub, touch: Touch) -> None:
    """Lose the speed that points into the solid, or share it if the solid floats."""
    (nx, ny), body = touch.away, touch.solid.body
    closing = -(duck.vx * nx + duck.vy * ny)
    if body and body.body_type == pymunk.Body.DYNAMIC:
        closing += body.velocity.dot((nx, ny))
        lost = max(0.0, closing) * tub.tuning.duck.shove * 2 * body.mass / (body.mass + 1)
        contact = duck.x - nx * touch.distance, duck.y - ny * touch.distance
        body.apply_impulse_at_world_point((-nx * lost, -ny * lost), contact)
    else:
        lost = max(0.0, closing)
    duck.vx, duck.vy = duck.vx + nx * lost, duck.vy + ny * lost
    if closing > _LOUD_BUMP and not any(isinstance(event, Bumped) for event in tub.events):
        tub.events.append(Bumped(duck.player, closing, touch.solid.look))


def _rise_or_fall(duck: Duck, tub: Tub, touches: list[Touch], *, quietly: bool = False) -> bool:
    build, head, reach = tub.tuning.duck, _head(duck, tub), _reach(duck, tub)
    close = [touch for touch in touches if touch.distance < build.radius - 2 * _SKIN]
    under = [touch for touch in close if tub.water < touch.solid.top <= reach and touch.solid.bottom < head]
    support = max(under, key=lambda touch: (touch.solid.top, -touch.distance), default=None)
    if support:
        duck.floor, duck.ground = support.solid.top, support.solid.look
    else:
        pools = (touch.solid.look for touch in close if _is_in_still_pool(touch))
        duck.floor, duck.ground = tub.water, max(pools, default="water")

    was_grounded = duck.grounded
    ceiling = min((touch.solid.bottom for touch in close if touch.solid.bottom >= head), default=SKY)
    duck.z += duck.vz * TICK
    if duck.vz > 0 and duck.z > ceiling - build.height:
        duck.z, duck.vz = ceiling - build.height, 0.0
    duck.grounded = duck.vz <= 0 and duck.z <= duck.floor + (build.step if was_grounded else 0)
    duck.z = duck.floor if duck.grounded else max(duck.z, duck.floor)
    duck.standing_on = support.solid.id if duck.grounded and support and support.solid.body else 0
    if not duck.grounded:
        return False
    if not was_grounded and not quietly:
        tub.events.append(Landed(duck.player, -duck.vz, duck.ground))
    duck.vz, duck.has_spun = 0.0, False
    duck.drift = (0.0, 0.0) if support else flow_of(close, duck.x, duck.y)
    if support:
        _be_carried(duck, tub, support)
    return not was_grounded


def _is_in_still_pool(touch: Touch) -> bool:
    return touch.solid.is_pool and touch.distance <= 0 and not touch.solid.flow


def _be_carried(duck: Duck, tub: Tub, support: Touch) -> None:
    """Move the duck with what it stands on, and slip it off an edge rather than let it hover past it."""
    dx, dy = _velocity_under(duck, support.solid)
    build = tub.tuning.duck
    if support.distance > build.balance and not duck.command.is_moving:
        dx, dy = dx + support.away[0] * build.teeter_speed, dy + support.away[1] * build.teeter_speed
    if dx or dy:
        shift(duck, tub, duck.x + dx * TICK, duck.y + dy * TICK)


def shift(duck: Duck, tub: Tub, x: float, y: float) -> None:
    """Nudge the duck to a place nearby, unless something is in the way there."""
    head = _head(duck, tub)
    touches = tub.touching(x, y, tub.tuning.duck.radius)
    # A nudge lifts nobody, so a ledge that a jump would be forgiven is still in its way.
    is_ledge_near = not duck.grounded and any(duck.z < touch.solid.top <= _reach(duck, tub) for touch in touches)
    if not (is_ledge_near or any(_blocks(touch, duck, tub, head) for touch in touches)):
        duck.x, duck.y = x, y


def _velocity_under(duck: Duck, solid: Solid) -> Vec:
    return solid.body.velocity_at_world_point((duck.x, duck.y)) if solid.body else (0.0, 0.0)
