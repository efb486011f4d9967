"""A bubble with a duckling in it stays up over hot water, moves with spray, and comes down anywhere safe."""

import math
from typing import TYPE_CHECKING

from game.core.command import ticks
from game.core.frame import Stream
from game.core.geometry import along, apart, bearing, turn_between
from game.core.projection import drawn_apart, meant_bearing
from game.kinds.foam.perch import PERCH
from game.kinds.foam.wand import BubbleState
from game.sim.duck.duck import Duck
from game.sim.things.foam.blown import BRAKE, DRAG, GRIP, Blown
from game.sim.things.foam.bubble_physics import MIDDLE, is_hot, is_in_sight
from game.sim.things.foam.dryer import draught_at
from game.sim.things.story.duckling import Duckling

if TYPE_CHECKING:
    from game.sim.things.foam.wand import Wand

_LASTS = 25.0  # s
_SPRAYED_SPEED, _PADDLING_SPEED = 260.0, 200.0  # px/s
_HEADWAY = 40.0  # px
_PATIENCE = ticks(1.2)  # pinned by a draught, before the duckling paddles for itself


def lift_duckling(wand: "Wand", bubble: Blown, duckling: Duckling) -> None:
    duckling.be_carried()
    bubble.home = bubble.x, bubble.y, bubble.z = duckling.x, duckling.y, duckling.z
    bubble.state, bubble.vx, bubble.vy = BubbleState.LADEN, 0.0, 0.0
    bubble.since, bubble.until = wand.tub.tick, wand.tub.tick + ticks(_LASTS)
    bubble.height = max(duckling.z + 50, wand.tub.water + wand.properties.lift)
    wand.announce(bubble, BubbleState.LADEN)


def duckling_in(wand: "Wand", bubble: Blown) -> Duckling:
    duckling = wand.world.things[bubble.seeks or 0]
    assert isinstance(duckling, Duckling)
    return duckling


def move_laden(wand: "Wand", bubble: Blown, partner: Duck) -> None:
    world, tub = wand.world, wand.tub
    duckling, floor = duckling_in(wand, bubble), tub.floor_at(bubble.x, bubble.y)
    is_cool = not is_hot(tub, bubble.x, bubble.y, duckling.radius)
    is_safe = is_cool and tub.tick > bubble.since + ticks(1)
    if (is_paddling := _is_pinned(wand, bubble)) and not is_cool:
        toward = bearing(bubble, world.nearest_duck(bubble))
        bubble.steer((math.cos(toward) * _PADDLING_SPEED, math.sin(toward) * _PADDLING_SPEED), GRIP)
    else:
        # It stops short over cool water, or a keen sprayer would send it on into the next hot pool.
        bubble.steer((0.0, 0.0), BRAKE if is_cool else DRAG)
        feel_spray(wand, bubble, partner, 0.0 if is_cool else _SPRAYED_SPEED)
    bubble.drift(world, floor - 60 if is_safe else bubble.height, feels_draughts=not (is_paddling or is_safe))
    duckling.x, duckling.y, duckling.z = bubble.x, bubble.y, bubble.z + 10
    if is_safe and bubble.z <= floor + 20:
        duckling.join(world.nearest_duck(bubble))
        wand.burst(bubble)


def _is_pinned(wand: "Wand", bubble: Blown) -> bool:
    """Say whether a draught has held it against a wall or a jet for too long. Once that is so, it stays so."""
    if bubble.stalled < _PATIENCE:
        if math.dist(bubble.headway, (bubble.x, bubble.y)) > _HEADWAY:
            bubble.headway, bubble.stalled = (bubble.x, bubble.y), 0
        bubble.stalled += any(draught_at(wand.world, bubble.x, bubble.y, bubble.z + MIDDLE, bubble.radius))
    return bubble.stalled >= _PATIENCE


def feel_spray(wand: "Wand", bubble: Blown, duck: Duck, speed: float) -> None:
    """Let a jet that is aimed at the bubble's picture, or at the spot beneath it, push it that way.

    A bubble is no solid, so the jet is drawn to it here. Only one with a duckling in it takes the jet off a thing.
    """
    if not (jet := duck.stream) or duck.riding:
        return
    rules = wand.tuning.spray
    rise = bubble.z + MIDDLE - duck.z - rules.beak_height
    toward, seen = meant_bearing(duck.aim, duck, bubble, rise), drawn_apart(duck, bubble, rise)
    miss = abs(turn_between(duck.aim, toward))
    is_laden = bubble.state == BubbleState.LADEN
    is_crossed = is_laden and miss < math.atan2(bubble.radius, seen)
    if (
        (is_crossed or (jet.hits in ("water", "wall", PERCH.name) and miss < rules.assist_ahead))
        and min(apart(duck, bubble), seen) <= rules.range + bubble.radius
        and is_in_sight(wand.tub, (bubble.x, bubble.y), (duck.x, duck.y), max(bubble.z, duck.z))
    ):
        if speed:
            bubble.steer((math.cos(toward) * speed, math.sin(toward) * speed), GRIP + (DRAG if is_laden else BRAKE))
        duck.stream = Stream(*along(bubble, toward, -bubble.radius / 2), bubble.z + 20, "bubble")
