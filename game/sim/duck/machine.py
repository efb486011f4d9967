"""The duck's state machine: the table of states, and one tick of it."""

from collections.abc import Callable
from typing import TypeAlias

from game.core.command import Button, Command, ticks
from game.core.events import StateChanged
from game.core.moves import AIRBORNE, LOW, UPRIGHT, MoveSet, MoveState
from game.sim.duck import air_states, fishing_states, ground_states, held_states
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.motion import move
from game.sim.physics import Tub

State: TypeAlias = Callable[[Duck, StateInput, Tub], MoveState | None]

_STANDARD: dict[MoveState, State] = {
    MoveState.IDLE: ground_states.paddling,
    MoveState.WALKING: ground_states.paddling,
    MoveState.RUNNING: ground_states.running,
    MoveState.CROUCHING: ground_states.crouching,
    MoveState.CRAWLING: ground_states.crouching,
    MoveState.DODGING: ground_states.dodging,
    MoveState.JUMPING: air_states.jumping,
    MoveState.FALLING: air_states.falling,
    MoveState.HIGH_JUMPING: air_states.high_jumping,
    MoveState.SPIN_JUMPING: air_states.spin_jumping,
    MoveState.POUND_FLIPPING: air_states.pound_flipping,
    MoveState.POUNDING: air_states.pounding,
    MoveState.DIVING: air_states.diving,
    MoveState.FISH_SITTING: fishing_states.sitting,
    MoveState.FISH_AIMING: fishing_states.aiming,
    MoveState.FISH_CASTING: fishing_states.casting,
    MoveState.FISH_WAITING: fishing_states.waiting,
    MoveState.FISH_CATCHING: fishing_states.catching,
    MoveState.FISH_CHEERING: fishing_states.reacting,
    MoveState.FISH_SULKING: fishing_states.reacting,
    MoveState.TALKING: held_states.attending,
    MoveState.RIDING: held_states.attending,
    MoveState.KNOCKED_OUT: held_states.knocked_out,
}
_LIMITED: dict[MoveState, State] = _STANDARD | {
    MoveState.JUMPING: air_states.hopping,
    MoveState.CROUCHING: ground_states.crouching_in_goo,
    MoveState.CRAWLING: ground_states.crouching_in_goo,
    MoveState.RUNNING: ground_states.too_slow,
    MoveState.DODGING: ground_states.too_slow,
    MoveState.HIGH_JUMPING: ground_states.too_slow,
    MoveState.SPIN_JUMPING: ground_states.too_slow,
    MoveState.POUND_FLIPPING: ground_states.too_slow,
    MoveState.POUNDING: ground_states.too_slow,
    MoveState.DIVING: ground_states.too_slow,
}
STATES: dict[tuple[MoveSet, MoveState], State] = {
    (move_set, state): function
    for move_set, table in ((MoveSet.STANDARD, _STANDARD), (MoveSet.LIMITED, _LIMITED))
    for state, function in table.items()
}

# Crouch comes before jump, so that both on one tick make a high jump.
_EDGES = (
    (Button.CROUCH, StateInput.CROUCH_PRESSED, StateInput.CROUCH_RELEASED),
    (Button.JUMP, StateInput.JUMP_PRESSED, StateInput.JUMP_RELEASED),
    (Button.SPRAY, StateInput.SPRAY_PRESSED, StateInput.SPRAY_RELEASED),
    (Button.INTERACT, StateInput.INTERACT_PRESSED, StateInput.INTERACT_RELEASED),
    (Button.QUACK, StateInput.QUACK_PRESSED, StateInput.QUACK_RELEASED),
)
_FOOTED = UPRIGHT | LOW
_SAFE_SPOT_EVERY = 6  # ticks


def advance(duck: Duck, command: Command, tub: Tub) -> None:
    """Run one tick of a duck's own move. It reads the tub, pushes floats, and changes nothing else but the duck."""
    duck.is_tossed &= duck.state in (MoveState.HIGH_JUMPING, MoveState.FALLING) and not (duck.grounded or duck.riding)
    if duck.is_tossed:
        command = Command(buttons=command.buttons & Button.QUACK)
    duck.earlier, duck.command = duck.command, command
    if changed := duck.earlier.buttons ^ command.buttons:
        for button, pressed, released in _EDGES:
            if changed & button:
                send(duck, pressed if command.holds(button) else released, tub)
    _count_down(duck, tub)
    send(duck, StateInput.TICK, tub)

    if duck.riding:
        return
    was_grounded = duck.grounded
    if move(duck, tub) or (duck.grounded and duck.state in AIRBORNE):  # as when it was put down in mid-jump
        send(duck, StateInput.LANDED, tub)
    elif was_grounded and not duck.grounded:
        duck.late_jump = ticks(tub.tuning.forgiveness.late_jump) + 1
    if duck.grounded:
        _feel_the_ground(duck, tub)


def send(duck: Duck, signal: StateInput, tub: Tub) -> None:
    following = STATES[duck.move_set, duck.state](duck, signal, tub)
    if following is not None and following is not duck.state:
        enter(duck, following, tub)


def enter(duck: Duck, state: MoveState, tub: Tub) -> None:
    STATES[duck.move_set, duck.state](duck, StateInput.EXIT, tub)
    duck.state, duck.since, duck.timer = state, tub.tick, 0
    tub.events.append(StateChanged(duck.player, state))
    send(duck, StateInput.ENTER, tub)


def _count_down(duck: Duck, tub: Tub) -> None:
    duck.late_jump = max(0, duck.late_jump - 1)
    duck.dodge_rest = max(0, duck.dodge_rest - 1)
    duck.shield = max(0, duck.shield - 1)
    if duck.timer:
        duck.timer -= 1
        if not duck.timer:
            send(duck, StateInput.TIMER, tub)
    if duck.kept_jump and duck.state in _FOOTED:
        duck.kept_jump = 0
        send(duck, StateInput.JUMP_PRESSED, tub)
    elif duck.kept_jump and not duck.pressed(Button.JUMP):
        duck.kept_jump -= 1


def _feel_the_ground(duck: Duck, tub: Tub) -> None:
    duck.late_jump = 0
    move_set = MoveSet.LIMITED if duck.burdened or duck.ground == "goo" else MoveSet.STANDARD
    if move_set is not duck.move_set:
        duck.move_set = move_set
        send(duck, StateInput.MOVE_SET_CHANGED, tub)
    if tub.tick % _SAFE_SPOT_EVERY == 0 and duck.has_headroom and not duck.standing_on and _is_safe(duck, tub):
        duck.safe_spot = duck.x, duck.y, duck.z


def _is_safe(duck: Duck, tub: Tub) -> bool:
    """Say whether the duck is well clear of hot water and currents, or well inside a top that is always there and
    dry.
    """
    margin = tub.tuning.forgiveness.safe_margin
    if not any(touch.solid.look == "hot" or touch.solid.flow for touch in tub.touching(duck.x, duck.y, margin)):
        return True
    corners = ((-margin, 0), (margin, 0), (0, -margin), (0, margin))
    return duck.z > tub.high_water and all(tub.floor_at(duck.x + dx, duck.y + dy) == duck.z for dx, dy in corners)
