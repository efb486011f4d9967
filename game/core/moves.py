"""The names of what a duck can be doing."""

from enum import StrEnum, auto


class MoveSet(StrEnum):
    STANDARD = auto()
    LIMITED = auto()  # in goo, or carrying something heavy


class MoveState(StrEnum):
    IDLE = auto()
    WALKING = auto()
    RUNNING = auto()
    JUMPING = auto()
    FALLING = auto()
    HIGH_JUMPING = auto()
    SPIN_JUMPING = auto()
    CROUCHING = auto()
    CRAWLING = auto()
    DODGING = auto()
    POUND_FLIPPING = auto()
    POUNDING = auto()
    DIVING = auto()

    FISH_SITTING = auto()
    FISH_AIMING = auto()
    FISH_CASTING = auto()
    FISH_WAITING = auto()
    FISH_CATCHING = auto()
    FISH_CHEERING = auto()
    FISH_SULKING = auto()

    TALKING = auto()
    RIDING = auto()  # carried along by something else, such as a pipe
    KNOCKED_OUT = auto()


UPRIGHT = frozenset({MoveState.IDLE, MoveState.WALKING, MoveState.RUNNING})
LOW = frozenset({MoveState.CROUCHING, MoveState.CRAWLING})
AIRBORNE = frozenset(
    {
        MoveState.JUMPING,
        MoveState.FALLING,
        MoveState.HIGH_JUMPING,
        MoveState.SPIN_JUMPING,
        MoveState.POUND_FLIPPING,
        MoveState.POUNDING,
        MoveState.DIVING,
    }
)
FISHING = frozenset(state for state in MoveState if state.name.startswith("FISH_"))
FREE_BEAKED = UPRIGHT | {MoveState.JUMPING, MoveState.HIGH_JUMPING, MoveState.FALLING}  # to spray, or use a tool
