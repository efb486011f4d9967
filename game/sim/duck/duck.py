"""Holds a duck's state as plain data, and lists the inputs of its state machine."""

import math
from enum import Enum, auto

from msgspec import Struct, field

from game.core.command import AT_REST, Assists, Button, Command, Player, Vec, ticks
from game.core.frame import Stream
from game.core.moves import MoveSet, MoveState
from game.sim.duck.trail import Trail
from game.sim.fishing.angler import Angler
from game.sim.story.prompts import PromptRegistry


class StateInput(Enum):
    ENTER = auto()
    EXIT = auto()
    MOVE_SET_CHANGED = auto()
    TICK = auto()
    JUMP_PRESSED = auto()
    JUMP_RELEASED = auto()
    CROUCH_PRESSED = auto()
    CROUCH_RELEASED = auto()
    SPRAY_PRESSED = auto()
    SPRAY_RELEASED = auto()
    INTERACT_PRESSED = auto()
    INTERACT_RELEASED = auto()
    QUACK_PRESSED = auto()
    QUACK_RELEASED = auto()
    LANDED = auto()
    LAUNCHED = auto()
    HIT = auto()
    TIMER = auto()
    RESET = auto()


class Rivalry(Struct, frozen=True):
    """What a contest changes about a duck. Helpers raise its speed and strength above 1."""

    speed: float = 1.0
    strength: float = 1.0  # of its spray
    soaks: bool = False  # its spray is drawn to the other duck


class Duck(Struct):
    player: Player
    x: float
    y: float
    z: float
    safe_spot: tuple[float, float, float]
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    facing: float = 0.0
    command: Command = AT_REST
    earlier: Command = AT_REST  # the tick before

    state: MoveState = MoveState.IDLE
    move_set: MoveSet = MoveSet.STANDARD
    since: int = 0
    grounded: bool = True
    floor: float = 0.0
    ground: str = "water"
    standing_on: int = 0  # a thing that moves, and carries the duck along
    drift: Vec = (0.0, 0.0)  # px/s: the current it is in, or jumped out of
    riding: int = 0  # a thing that has taken over its movement
    has_headroom: bool = True
    has_spun: bool = False
    is_tossed: bool = False  # by a toy, and so deaf to its pad until it lands
    circling: int = 0  # ticks for which it has veered round its resting partner

    # Each of these counts ticks down to 0.
    timer: int = 0
    late_jump: int = 0
    kept_jump: int = 0
    dodge_rest: int = 0
    shield: int = 0
    tapping: int = 0  # until a press no longer counts as skipping through a conversation

    using: int | None = None
    burdened: bool = False
    tool: int = 0
    target: int | None = None
    settling: int = 0  # ticks of Interact held on open water
    stream: Stream | None = None
    angler: Angler | None = None
    near_npcs: list[int] = field(default_factory=list)
    bubbles: tuple[int, ...] = ()
    prompts: PromptRegistry = field(default_factory=PromptRegistry)
    flock: list[int] = field(default_factory=list)
    trail: Trail = field(default_factory=Trail)
    assists: Assists = Assists()
    calling: int = 0  # ticks of Quack held for a lift
    was_helped: bool = False  # its partner has helped it along since they last met
    rivalry: Rivalry | None = None

    @property
    def speed(self) -> float:
        return math.hypot(self.vx, self.vy)

    @property
    def strength(self) -> float:
        return self.rivalry.strength if self.rivalry else 1.0

    @property
    def heading(self) -> float:
        """The angle of the left stick, or the duck's facing if the stick is at rest."""
        return math.atan2(self.command.move_y, self.command.move_x) if self.command.is_moving else self.facing

    @property
    def aim(self) -> float:
        """The angle of the right stick, or the duck's facing if the stick is at rest."""
        return math.atan2(self.command.aim_y, self.command.aim_x) if self.command.is_aiming else self.facing

    @property
    def is_shielded(self) -> bool:
        """Whether hits have no effect on the duck."""
        return bool(self.shield) or self.assists.no_knock_outs

    def pressed(self, button: Button) -> bool:
        return self.command.holds(button) and not self.earlier.holds(button)

    def start_timer(self, seconds: float) -> None:
        self.timer = ticks(seconds)

    def dash(self, speed: float) -> None:
        self.facing = self.heading
        self.vx, self.vy = math.cos(self.facing) * speed, math.sin(self.facing) * speed
