"""The states in which the stick does not move the duck."""

from game.core.command import ticks
from game.core.events import Placed
from game.core.moves import MoveState
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.motion import place
from game.sim.duck.steering import brake, default_state
from game.sim.physics import Tub


def attending(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck is talking or riding. It stays still and safe until whatever holds it lets it go."""
    match signal:
        case StateInput.TICK if not duck.riding:
            duck.drift = 0.0, 0.0
            brake(duck, tub)
        case StateInput.RESET:
            return default_state(duck, tub)
    return None


def knocked_out(duck: Duck, signal: StateInput, tub: Tub) -> MoveState | None:
    """The duck sees stars for a moment, and then returns to its own last safe spot."""
    forgiveness = tub.tuning.forgiveness
    match signal:
        case StateInput.ENTER:
            duck.start_timer(forgiveness.knocked_out_time)
        case StateInput.TIMER:
            place(duck, tub, *duck.safe_spot)
            tub.events.append(Placed(duck.player, "recovered"))
            return default_state(duck, tub)
        case StateInput.EXIT:
            duck.shield = ticks(forgiveness.shield_time)
    return attending(duck, signal, tub)
