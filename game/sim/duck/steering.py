"""What the states have in common: steering, gravity, and the signals that cut any move short."""

import math

from game.core.command import TICK, Button
from game.core.events import Launched, Quacked
from game.core.geometry import approached, turned
from game.core.moves import MoveSet, MoveState
from game.sim.duck.duck import Duck, StateInput
from game.sim.physics import Tub


def stick_speed(duck: Duck, tub: Tub) -> float:
    paddle, tilt = tub.tuning.paddle, duck.command.tilt
    if duck.move_set is MoveSet.LIMITED:
        return paddle.limited_speed * min(1.0, tilt / paddle.run_tilt)
    speed = paddle.run_speed if tilt >= paddle.run_tilt else paddle.walk_speed * tilt / paddle.run_tilt
    return speed * duck.rivalry.speed if duck.rivalry else speed


def steer(duck: Duck, tub: Tub, speed: float) -> None:
    """Accelerate the duck toward where the stick points. Water glides, a solid top grips and soap slides."""
    paddle, heading = tub.tuning.paddle, duck.heading
    if not duck.grounded:
        grip = paddle.air_control if speed else paddle.water_glide
    elif duck.z > tub.water:
        material = tub.tables.materials.get(duck.ground)
        grip = paddle.soap_grip if material and material.slippery else paddle.solid_grip
    else:
        grip = paddle.water_push if speed or duck.ground == "goo" else paddle.water_glide
    wanted = math.cos(heading) * speed, math.sin(heading) * speed
    duck.vx, duck.vy = approached((duck.vx, duck.vy), wanted, grip * TICK)
    if duck.command.is_aiming and duck.command.holds(Button.SPRAY) and (duck.stream or duck.tool):
        heading = duck.aim
    duck.facing = turned(duck.facing, heading, paddle.turn_rate * TICK)


def brake(duck: Duck, tub: Tub) -> None:
    duck.vx, duck.vy = approached((duck.vx, duck.vy), (0.0, 0.0), tub.tuning.paddle.solid_grip * TICK)
    if not duck.grounded:
        fall(duck, tub, tub.tuning.air.gravity)


def fall(duck: Duck, tub: Tub, gravity: float) -> None:
    duck.vz = max(duck.vz - gravity * TICK, -tub.tuning.air.max_fall)


def leap(duck: Duck, height: float, gravity: float) -> None:
    duck.vz = math.sqrt(2 * gravity * height) + gravity * TICK / 2
    duck.grounded = False
    duck.late_jump = duck.kept_jump = 0


def default_state(duck: Duck, tub: Tub) -> MoveState:
    """Return the state that the stick and the surroundings ask for when no move is under way."""
    if not duck.grounded:
        return MoveState.FALLING
    if not duck.has_headroom or (duck.command.holds(Button.CROUCH) and not duck.burdened):
        return MoveState.CRAWLING if duck.command.is_moving else MoveState.CROUCHING
    if not duck.command.is_moving:
        return MoveState.IDLE
    runs = duck.move_set is MoveSet.STANDARD and duck.command.tilt >= tub.tuning.paddle.run_tilt
    return MoveState.RUNNING if runs else MoveState.WALKING


def in_any_move(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    match signal:
        case StateInput.QUACK_PRESSED:
            tub.events.append(Quacked(duck.player))
        case StateInput.LAUNCHED if duck.grounded and duck.has_headroom and duck.ground != "goo":
            leap(duck, tub.tuning.air.launch_height, tub.tuning.air.gravity)
            tub.events.append(Launched(duck.player))
            return MoveState.HIGH_JUMPING if duck.move_set is MoveSet.STANDARD else MoveState.FALLING
        case StateInput.HIT:
            return MoveState.KNOCKED_OUT
        case StateInput.RESET:
            return default_state(duck, tub)
    return None
