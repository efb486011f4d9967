"""Finds what the wand points at."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from game.core.geometry import apart, turn_between
from game.core.projection import meant_bearing
from game.kinds.foam.burr import AT_LARGE, BurrState
from game.kinds.foam.net import MOUTH_HEIGHT
from game.kinds.foam.sneezewort import FACE_HEIGHT, UNCORKED
from game.kinds.story.duckling import DucklingState
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.things.foam.bubble_physics import MIDDLE, is_in_sight
from game.sim.things.foam.burr import Burr
from game.sim.things.foam.net import Net
from game.sim.things.foam.sneezewort import Sneezewort
from game.sim.things.story.duckling import Duckling

if TYPE_CHECKING:
    from game.sim.world import World

Catcher: TypeAlias = Duckling | Burr | Net | Sneezewort
Quarry: TypeAlias = Duck | Catcher

_AIMED, _AHEAD = 0.22, 0.5  # radians either side, with the right stick and without it
_ALONGSIDE = 1.7  # radians, for a partner in flight: a holder with no right stick faces the way that both are going
_GIRTH = 60.0  # px


def wants_a_bubble(thing: object) -> bool:
    return (
        (isinstance(thing, Duckling) and thing.state == DucklingState.LOST)
        or (isinstance(thing, Burr) and thing.state in AT_LARGE)
        or (isinstance(thing, Net) and thing.state == SwitchState.OFF)
        or (isinstance(thing, Sneezewort) and thing.state in UNCORKED)
    )


def catchers(world: "World") -> Iterator[Catcher]:
    return (thing for thing in world.things.awake if isinstance(thing, Catcher) and wants_a_bubble(thing))


def seat_of(quarry: Quarry) -> tuple[float, float, float]:
    """Return where a bubble must be to meet it."""
    mouth = MOUTH_HEIGHT if isinstance(quarry, Net) else FACE_HEIGHT if isinstance(quarry, Sneezewort) else MIDDLE
    return quarry.x, quarry.y, quarry.z + (mouth - MIDDLE)


def can_reach(world: "World", duck: Duck, quarry: Quarry, reach: float) -> bool:
    x, y, z = seat_of(quarry)
    return apart(duck, quarry) <= reach and is_in_sight(world.tub, (duck.x, duck.y), (x, y), max(duck.z, z))


def pointed_at(world: "World", duck: Duck, reach: float) -> Quarry | None:
    """Return whatever is in reach and nearest to the line of the blow.

    A partner who is spraying is busy, and one who rides anything but a bubble of this wand has no use for one.
    """
    partner = world.duck(duck.player.partner)
    is_rider = partner.riding == duck.tool
    quarries: list[Quarry] = [partner] if is_rider or not (partner.stream or partner.riding) else []
    usual = _AIMED if duck.command.is_aiming else _AHEAD
    best, least = None, math.inf
    for one in (*quarries, *catchers(world)):
        distance = apart(duck, one)
        miss = abs(turn_between(duck.aim, meant_bearing(duck.aim, duck, one, seat_of(one)[2] - duck.z)))
        slack = usual * (world.tub.tuning.assists.aim_widening if duck.assists.aim_help else 1)
        if one is partner and (is_rider or duck.riding) and not duck.command.is_aiming:
            slack = _ALONGSIDE
        is_urgent = isinstance(one, Burr) and one.state != BurrState.RESTING
        cost = miss + distance / reach / 4 - is_urgent * usual / 2
        if miss < slack + math.atan2(_GIRTH, distance) and cost < least and can_reach(world, duck, one, reach):
            best, least = one, cost
    return best
