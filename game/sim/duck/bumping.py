"""Keeps the two ducks apart. A duck glances off its partner and is never stopped by it, and one at rest is never
shoved off a plate or a ledge.
"""

import math

from game.core.command import TICK, Vec, ticks
from game.core.events import Bumped
from game.core.geometry import Located, along, apart, bearing
from game.core.moves import MoveState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import shift
from game.sim.physics import Tub

_SOFT_EDGE = 24.0  # px beyond elbow room at which a duck begins to veer
_GRAZE = 12.0  # px of overlap that make no sound
_UNDER_WAY, _LOUD = 40.0, 150.0  # px/s
_PATIENCE = ticks(1)  # of steering at the very spot where the partner rests, after which a duck squeezes in
_ASIDE = (0.0, 0.8, -0.8, 1.6, -1.6)  # radians off the straight way out, in the order that they are tried
_BACKING = 0.12  # share of the way in a tick
_NOT_THERE = (MoveState.RIDING, MoveState.KNOCKED_OUT)


def make_room(duck: Duck, partner: Duck, tub: Tub) -> None:
    """Move the duck out of its partner's way by one tick, as far as there is ground for it. Where there is none, it
    squeezes past.
    """
    build, gap = tub.tuning.duck, apart(duck, partner)
    if gap >= build.elbow_room + _SOFT_EDGE or abs(duck.z - partner.z) >= build.height:
        duck.circling = 0
        return
    if not duck.grounded or duck.state in _NOT_THERE or partner.state in _NOT_THERE:
        return
    if duck.speed > _UNDER_WAY and duck.circling < _PATIENCE:
        _veer(duck, partner, tub)
    # Of two ducks at rest, the one that came last gives way.
    has_come = duck.command.is_moving or (duck.speed, duck.since) >= (partner.speed, partner.since)
    if has_come and (overlap := build.elbow_room - apart(duck, partner)) > 1:
        away = bearing(partner, duck) if gap else math.pi * duck.player
        if duck.command.is_moving and math.cos(duck.heading - away) < 0:
            return  # pushing it back would block it
        step = min(overlap / 2, build.elbow_speed * TICK)
        any(_step(duck, tub, away + turn, step) for turn in _ASIDE)


def back_away(duck: Duck, other: Located, room: float, tub: Tub) -> None:
    """Move a duck by one tick toward having that much room, as far as there is ground for it."""
    if duck.grounded and (overlap := room - apart(duck, other)) > 1:
        _step(duck, tub, bearing(other, duck), overlap * _BACKING)


def _veer(duck: Duck, partner: Duck, tub: Tub) -> None:
    """Slide the duck sideways round a partner that it is closing on. It keeps its speed ahead."""
    room, (cos, sin) = tub.tuning.duck.elbow_room, (duck.vx / duck.speed, duck.vy / duck.speed)
    dx, dy = partner.x - duck.x, partner.y - duck.y
    ahead, aside = dx * cos + dy * sin, dy * cos - dx * sin
    closing = duck.speed - (partner.vx * cos + partner.vy * sin)
    if ahead <= 0 or abs(aside) >= room - 1 or (closing < _UNDER_WAY and apart(duck, partner) >= room):
        return
    duck.circling += partner.speed < _UNDER_WAY
    way = math.atan2(sin, cos) - math.copysign(math.pi / 2, aside)
    _step(duck, tub, way, min(room - abs(aside), max(duck.speed, closing / 2) * TICK * 1.3))
    if ahead < room <= ahead + closing * TICK and abs(aside) < room - _GRAZE and closing > _LOUD:
        tub.events.append(Bumped(duck.player, closing, "duck"))


def _step(duck: Duck, tub: Tub, way: float, distance: float) -> bool:
    """Shift the duck unless that takes it to a wall, a drop or hot water. Return whether it moved."""
    was: Vec = duck.x, duck.y
    build = tub.tuning.duck
    footing = tub.footing(*along(duck, way, distance + build.balance), duck.z + build.step)
    if footing is not None and footing > duck.z - build.step:
        shift(duck, tub, *along(duck, way, distance))
    return (duck.x, duck.y) != was
