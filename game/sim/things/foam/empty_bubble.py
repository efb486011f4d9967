"""An empty bubble flies at what it was aimed at, rides draughts, and is taken by the first thing that wants it."""

import math
from typing import TYPE_CHECKING

from game.core.command import TICK, ticks
from game.core.geometry import Located, apart, bearing
from game.core.moves import FREE_BEAKED, MoveState
from game.kinds.foam.dryer import DRAUGHT_HEIGHT
from game.kinds.foam.wand import BubbleEvent
from game.sim.duck.duck import Duck
from game.sim.things.foam.blown import BRAKE, SPEED, Blown
from game.sim.things.foam.bubble_physics import MIDDLE, Bubble, is_in_sight
from game.sim.things.foam.burr import Burr
from game.sim.things.foam.dryer import nearest_blowing
from game.sim.things.foam.laden_bubble import feel_spray, lift_duckling
from game.sim.things.foam.net import Net
from game.sim.things.foam.sneezewort import Sneezewort
from game.sim.things.foam.thistle import Thistle
from game.sim.things.foam.wand_aim import Quarry, catchers, seat_of, wants_a_bubble

if TYPE_CHECKING:
    from game.sim.things.foam.wand import Wand
    from game.sim.world import World

_CATCH = 76.0  # px
_DETOUR = 170.0  # px by which the way round a thistle is longer, beyond which it cannot be in the way
_CLIMB = 6.0  # share of the height to its quarry, each second. A bubble that only floated would get there too late
_SPRAYED_SPEED = 260.0  # px/s
_AFTER_A_DRAUGHT, _LONGEST = 3.5, 14.0  # s that it lasts once it has left a draught, and in all
_CATCHABLE = FREE_BEAKED | {MoveState.SPIN_JUMPING}


def move_empty(wand: "Wand", bubble: Blown, partner: Duck) -> None:
    world = wand.world
    if quarry := _quarry(wand, bubble, partner):
        bubble.height = seat_of(quarry)[2]
        _fly_at(world, bubble, quarry)
    elif dryer := nearest_blowing(world, bubble.x, bubble.y):
        # Where draughts cross, it takes one of them. Their sum would throw it out of both.
        bubble.flight, bubble.height = 0.0, dryer.z + DRAUGHT_HEIGHT - MIDDLE
        bubble.vx, bubble.vy = dryer.carriage_at(bubble.x, bubble.y)
        bubble.until = min(bubble.since + ticks(_LONGEST), wand.tub.tick + ticks(_AFTER_A_DRAUGHT))
        bubble.drift(world, bubble.height, is_empty=True, feels_draughts=False)
    else:
        if bubble.flight <= 0:
            bubble.steer((0.0, 0.0), BRAKE)
            feel_spray(wand, bubble, partner, _SPRAYED_SPEED)
        bubble.drift(world, bubble.height, is_empty=True, feels_draughts=False)
    bubble.flight -= SPEED * TICK
    if not _meet_a_thing(wand, bubble) and not bubble.seeks and bubble.gap_to(partner.x, partner.y, partner.z) < _CATCH:
        _meet_the_partner(wand, bubble, partner)


def pricked_on_the_way(world: "World", trial: Bubble, quarry: Quarry) -> tuple[float, float, float] | None:
    """Fly a trial bubble with all else standing still, and return where a thistle pops it, if one does."""
    if any(isinstance(it, Thistle) and _detour(trial, it, quarry) < _DETOUR for it in world.things.awake):
        for _ in range(ticks(apart(trial, quarry) / SPEED)):
            if trial.is_pricked(world):
                return trial.x, trial.y, trial.z
            _fly_at(world, trial, quarry)
            if trial.gap_to(*seat_of(quarry)) < _CATCH:
                break
    return None


def _detour(start: Located, by: Located, end: Located) -> float:
    return apart(start, by) + apart(by, end) - apart(start, end)


def _fly_at(world: "World", bubble: Bubble, quarry: Quarry) -> None:
    toward, height = bearing(bubble, quarry), seat_of(quarry)[2]
    bubble.vx, bubble.vy = math.cos(toward) * SPEED, math.sin(toward) * SPEED
    bubble.z += (height - bubble.z) * _CLIMB * TICK
    bubble.drift(world, height, is_empty=True)


def _quarry(wand: "Wand", bubble: Blown, partner: Duck) -> Quarry | None:
    if bubble.seeks is None or bubble.flight <= 0:
        return None
    if not bubble.seeks:
        return partner
    thing = wand.world.things.get(bubble.seeks)
    return next((each for each in catchers(wand.world) if each is thing), None) if wants_a_bubble(thing) else None


def _meet_a_thing(wand: "Wand", bubble: Blown) -> bool:
    for thing in catchers(wand.world):
        if bubble.gap_to(*seat_of(thing)) >= _CATCH:
            continue
        if isinstance(thing, Burr):
            thing.be_caught()
            wand.swallow(bubble)
        elif isinstance(thing, Net):
            thing.turn(True)
            wand.swallow(bubble)
        elif isinstance(thing, Sneezewort):
            (wand.swallow if thing.take_bubble(wand, bubble.air) else wand.burst)(bubble)
        elif thing.id == bubble.seeks:
            lift_duckling(wand, bubble, thing)
        else:
            continue
        return True
    return False


def _meet_the_partner(wand: "Wand", bubble: Blown, duck: Duck) -> None:
    if ride := wand.ride_of(duck):
        now, most = wand.tub.tick, ticks(wand.properties.seconds)
        ride.since, ride.until = now, min(now + most, ride.until + round(most * bubble.air))
        wand.bubbles.remove(bubble)
        wand.announce(ride, BubbleEvent.TOPPED_UP)
    elif (
        duck.state in _CATCHABLE
        and not (bubble.is_stale or wand.shy or duck.stream)
        and is_in_sight(wand.tub, (bubble.x, bubble.y), (duck.x, duck.y), max(bubble.z, duck.z))
    ):
        wand.take_up(duck, bubble)
        wand.story.run(wand.properties.lifted)
