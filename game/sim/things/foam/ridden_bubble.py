"""A bubble with a duck in it goes where that duck steers, until the duck bursts out."""

import math
from typing import TYPE_CHECKING

from game.core.command import TICK, Button
from game.core.geometry import apart, turned
from game.core.projection import drawn_apart, drawn_bearing
from game.kinds.switches.button import BUTTON
from game.kinds.switches.switch import SwitchState
from game.sim.duck.duck import Duck
from game.sim.duck.motion import carry
from game.sim.duck.steering import leap
from game.sim.things.foam.blown import GRIP, RIDDEN_RADIUS, Blown
from game.sim.things.foam.bubble_physics import Bubble, is_hot

if TYPE_CHECKING:
    from game.sim.things.foam.wand import Wand

_HOP = 14.0  # px, on bursting out
_NEAR_A_BUTTON, _ABOVE_A_BUTTON = 330.0, 64.0  # px
_ELBOW = 1.3 * GRIP  # px/s² with which two bubbles that overlap in the picture slide apart


def move_ridden(wand: "Wand", bubble: Blown, duck: Duck) -> None:
    if duck.pressed(Button.JUMP) or duck.pressed(Button.CROUCH):
        wand.let_out(bubble)
        duck.vx = duck.vy = 0.0  # so that it drops on the mark beneath it
        leap(duck, _HOP, wand.tuning.air.gravity)
        return
    partner = wand.world.duck(duck.player.partner)
    rise = duck.z - partner.z
    if wand.ride_of(partner) and drawn_apart(partner, duck, rise) < 2 * RIDDEN_RADIUS:
        away = drawn_bearing(partner, duck, rise)
        bubble.vx, bubble.vy = bubble.vx + math.cos(away) * _ELBOW * TICK, bubble.vy + math.sin(away) * _ELBOW * TICK
    steer(wand, bubble, duck, _wanted_height(wand, bubble))


def steer(wand: "Wand", bubble: Bubble, duck: Duck, height: float) -> None:
    (x, y), speed = duck.command.move, wand.properties.speed
    bubble.steer((x * speed, y * speed), GRIP)
    bubble.drift(wand.world, height)
    carry(duck, wand.tub, bubble.x, bubble.y, bubble.z)
    duck.facing = turned(duck.facing, duck.aim if duck.command.is_aiming else duck.heading, 10 * TICK)


def _wanted_height(wand: "Wand", bubble: Blown) -> float:
    """It dips toward a button that waits to be pounded, so that it is drawn about where its rider would land."""
    tub, cruising = wand.tub, max(bubble.height, wand.tub.water + wand.properties.lift)
    for thing in wand.world.things.awake:
        if (
            thing.kind is BUTTON
            and thing.state == SwitchState.OFF
            and apart(bubble, thing) < _NEAR_A_BUTTON
            and not is_hot(tub, bubble.x, bubble.y)
        ):
            return min(cruising, max(thing.z, tub.floor_at(bubble.x, bubble.y)) + _ABOVE_A_BUTTON)
    return cruising
