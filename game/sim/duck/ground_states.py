"""The states of a duck on the water or on a top."""

from game.core.command import ticks
from game.core.moves import MoveState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.steering import default_state, in_any_move, steer, stick_speed
from game.sim.physics import Tub


def paddling(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck is idle or walking, as the stick says."""
    match signal:
        case StateInput.JUMP_PRESSED if duck.has_headroom:
            return MoveState.JUMPING
        case StateInput.CROUCH_PRESSED | StateInput.MOVE_SET_CHANGED:
            return default_state(duck, tub)
        case StateInput.TICK:
            steer(duck, tub, stick_speed(duck, tub))
            return default_state(duck, tub)
    return in_any_move(duck, signal, tub)


def running(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck runs, which is fast enough for Crouch to start a roll."""
    if signal is StateInput.CROUCH_PRESSED and duck.command.is_moving and not duck.dodge_rest:
        return MoveState.DODGING
    return paddling(duck, signal, tub)


def crouching(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck is held under water, still or crawling, and ready to pop up like a cork."""
    match signal:
        case StateInput.JUMP_PRESSED if duck.has_headroom:
            return MoveState.HIGH_JUMPING
        case StateInput.TICK:
            steer(duck, tub, min(stick_speed(duck, tub), tub.tuning.paddle.crawl_speed))
            return default_state(duck, tub)
    return in_any_move(duck, signal, tub)


def crouching_in_goo(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck crouches in goo, where Jump gives only a hop and no high jump."""
    if signal is StateInput.JUMP_PRESSED and duck.has_headroom:
        return MoveState.JUMPING
    return crouching(duck, signal, tub)


def dodging(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck makes a quick roll, during which nothing can hit it."""
    paddle = tub.tuning.paddle
    match signal:
        case StateInput.ENTER:
            duck.dash(paddle.dodge_speed)
            duck.start_timer(paddle.dodge_time)
        case StateInput.EXIT:
            duck.dodge_rest = ticks(paddle.dodge_rest)
            if (speed := duck.speed) > paddle.run_speed:
                duck.vx, duck.vy = duck.vx * paddle.run_speed / speed, duck.vy * paddle.run_speed / speed
        case StateInput.JUMP_PRESSED:
            duck.kept_jump = duck.timer + 1
        case StateInput.TICK if not duck.grounded:
            return MoveState.FALLING
        case StateInput.TIMER:
            return default_state(duck, tub)
        case StateInput.HIT:
            return None
    return in_any_move(duck, signal, tub)


def too_slow(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """This stands in for each move that the limited move set lacks, and ends it at once."""
    return default_state(duck, tub) if signal is StateInput.MOVE_SET_CHANGED else in_any_move(duck, signal, tub)
