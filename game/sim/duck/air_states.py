"""The states of a duck in the air."""

from game.core.command import TICK, Button, ticks
from game.core.events import Pounded
from game.core.moves import MoveSet, MoveState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.steering import default_state, fall, in_any_move, leap, steer, stick_speed
from game.sim.physics import Tub


def falling(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck is on its way down, and may still flutter or pound."""
    air, nimble = tub.tuning.air, duck.move_set is MoveSet.STANDARD
    match signal:
        case StateInput.JUMP_PRESSED if duck.late_jump:
            return MoveState.JUMPING
        case StateInput.JUMP_PRESSED if nimble and not duck.has_spun and not _is_about_to_land(duck, tub):
            return MoveState.SPIN_JUMPING
        case StateInput.CROUCH_PRESSED if nimble:
            return MoveState.POUND_FLIPPING
        case StateInput.TICK:
            floats = duck.command.holds(Button.JUMP) and abs(duck.vz) < air.apex_speed
            fall(duck, tub, air.gravity / 2 if floats else air.gravity)
            steer(duck, tub, stick_speed(duck, tub))
            return MoveState.FALLING if duck.vz <= 0 else None
    return _in_the_air(duck, signal, tub)


def jumping(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck rises, and goes higher the longer the button is held."""
    air = tub.tuning.air
    match signal:
        case StateInput.ENTER:
            leap(duck, air.jump_height, air.gravity)
            if not duck.command.holds(Button.JUMP):
                duck.vz *= air.release_cut
        case StateInput.JUMP_RELEASED:
            duck.vz *= air.release_cut
    return falling(duck, signal, tub)


def hopping(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck makes a small hop, which is its only jump in goo or under a load."""
    if signal is StateInput.ENTER:
        leap(duck, tub.tuning.air.hop_height, tub.tuning.air.gravity)
    return falling(duck, signal, tub)


def high_jumping(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck pops up like a cork, unless the partner's pound has already sent it higher."""
    if signal is StateInput.ENTER and duck.grounded:
        leap(duck, tub.tuning.air.high_jump_height, tub.tuning.air.gravity)
    return falling(duck, signal, tub)


def spin_jumping(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck flutters, which gains distance and little height."""
    air = tub.tuning.air
    match signal:
        case StateInput.ENTER:
            rise = duck.vz
            leap(duck, air.spin_height, air.spin_gravity)
            duck.vz, duck.has_spun = max(duck.vz, rise), True
            duck.start_timer(air.spin_time)
        case StateInput.TICK:
            # An early flutter keeps the jump's own arc until that has slowed to a flutter's pace.
            fluttering = duck.vz**2 <= 2.5 * air.spin_gravity * air.spin_height or duck.vz < 0
            fall(duck, tub, air.spin_gravity if fluttering else air.gravity)
            steer(duck, tub, stick_speed(duck, tub))
            return None
        case StateInput.TIMER:
            return MoveState.FALLING
    return falling(duck, signal, tub)


def pound_flipping(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck somersaults on the spot before a pound. Jump turns this into a dive."""
    match signal:
        case StateInput.ENTER:
            duck.vx = duck.vy = duck.vz = 0.0
            duck.start_timer(tub.tuning.air.flip_time)
        case StateInput.JUMP_PRESSED:
            return MoveState.DIVING
        case StateInput.TIMER | StateInput.LANDED:
            return MoveState.POUNDING
    return _in_the_air(duck, signal, tub)


def pounding(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck drops straight down, and makes a wave where it lands."""
    match signal:
        case StateInput.ENTER:
            duck.vz, duck.grounded = -tub.tuning.air.pound_speed, False
        case StateInput.LANDED:
            tub.events.append(Pounded(duck.player, tub.tuning.air.pound_radius))
    return _in_the_air(duck, signal, tub)


def diving(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck makes a long flat lunge, which cannot be steered or cancelled."""
    air = tub.tuning.air
    match signal:
        case StateInput.ENTER:
            duck.dash(air.dive_speed)
            leap(duck, air.dive_height, air.gravity)
        case StateInput.TICK:
            fall(duck, tub, air.gravity)
    return _in_the_air(duck, signal, tub)


def _in_the_air(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    match signal:
        case StateInput.JUMP_PRESSED:
            duck.kept_jump = ticks(tub.tuning.forgiveness.early_jump) + 1
        case StateInput.LANDED:
            return default_state(duck, tub)
    return in_any_move(duck, signal, tub)


def _is_about_to_land(duck: Duck, tub: Tub) -> bool:
    """Say whether the duck is so near the floor that a press means the next jump, and not a flutter."""
    soon = tub.tuning.forgiveness.early_jump + TICK
    return duck.ground != "hot" and duck.z + duck.vz * soon - tub.tuning.air.gravity * soon**2 / 2 <= duck.floor
