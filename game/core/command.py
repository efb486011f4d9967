"""All that goes into the simulation: a Command per player per tick, and now and then an Order."""

import math
from enum import IntEnum, IntFlag
from typing import Self, TypeAlias

from msgspec import Struct

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
FULL_TILT = 127

Vec: TypeAlias = tuple[float, float]
Outfit: TypeAlias = tuple[str, ...]  # keys of Tables.prizes, at most one for each slot


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class Player(IntEnum):
    DUSTIN = 1
    DARLENE = 2

    @property
    def partner(self) -> "Player":
        return Player.DARLENE if self is Player.DUSTIN else Player.DUSTIN

    @property
    def tag(self) -> str:
        """The duck's name as a speaker."""
        return self.name.lower()


class Button(IntFlag):
    JUMP = 1
    CROUCH = 2
    SPRAY = 4
    INTERACT = 8
    QUACK = 16


class Command(Struct, frozen=True, array_like=True):
    """One player's input for one tick. Sticks run from -FULL_TILT to FULL_TILT, and y points down."""

    move_x: int = 0
    move_y: int = 0
    aim_x: int = 0
    aim_y: int = 0
    buttons: int = 0

    @classmethod
    def of(cls, move: Vec = (0, 0), aim: Vec = (0, 0), hold: int = 0) -> Self:
        """Quantise two sticks, each cut to length 1, and the held Buttons."""
        return cls(*_quantised(move), *_quantised(aim), int(hold))

    @property
    def move(self) -> Vec:
        return self.move_x / FULL_TILT, self.move_y / FULL_TILT

    @property
    def tilt(self) -> float:
        return min(1.0, math.hypot(self.move_x, self.move_y) / FULL_TILT)

    @property
    def is_moving(self) -> bool:
        return bool(self.move_x or self.move_y)

    @property
    def is_aiming(self) -> bool:
        return bool(self.aim_x or self.aim_y)

    def holds(self, button: Button) -> bool:
        return bool(self.buttons & int(button))


def _quantised(stick: Vec) -> tuple[int, int]:
    scale = FULL_TILT / max(1.0, math.hypot(*stick))
    return round(stick[0] * scale), round(stick[1] * scale)


AT_REST = Command()


class RestartCheckpoint(Struct, frozen=True, tag="restart_checkpoint"):
    """Send both ducks back to the last checkpoint."""


class PreviousCheckpoint(Struct, frozen=True, tag="previous_checkpoint"):
    """Put the whole world back as it was at the checkpoint before the last. Only the catches are kept."""


class Teleport(Struct, frozen=True, tag="teleport"):
    """Put a duck at a place, for a playtester."""

    player: Player
    x: float
    y: float


class Assists(Struct, frozen=True):
    """The options that make the rules gentler for one player."""

    no_knock_outs: bool = False
    easy_fishing: bool = False
    aim_help: bool = False
    lift: bool = False  # holding Quack brings the duck to its partner
    patient_lines: bool = False  # a line waits for a press


class Assist(Struct, frozen=True, tag="assist"):
    """Give a duck these assists from now on, and no others."""

    player: Player
    assists: Assists


class Wear(Struct, frozen=True, tag="wear"):
    """Dress a duck in these things and no others. Any that the pair does not own are left out."""

    player: Player
    outfit: Outfit


Order: TypeAlias = RestartCheckpoint | PreviousCheckpoint | Teleport | Assist | Wear
