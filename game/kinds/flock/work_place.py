"""Declares what all the places have in common to which a quack sends ducklings."""

import math
import re
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr

from game.content.level import MapObject
from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Effects, Set, folded
from game.content.tables import Tables
from game.core.command import Player, Vec
from game.kinds.switches.switch import SwitchProperties, SwitchView

BESIDE = 170.0  # px between two ducks, within which a quack calls a duckling over
_ELBOW_ROOM = 62.0  # px between ducklings that sit in a ring


class WorkPlaceProperties(SwitchProperties, frozen=True, kw_only=True):
    wants: Annotated[int, Meta(ge=1, le=8)] = 3  # how many ducklings it takes
    variable: str = ""  # a variable that is 1 while it is on, and 0 otherwise
    reach: Annotated[float, Meta(ge=100, le=700)] = 240.0  # px from which a quack sends them
    leash: Distance = 1600.0  # px: they come back once both ducks are further away than this

    def __post_init__(self) -> None:
        """Turn `variable` into effects, so that the wiring and `check` see it as they see any other."""
        if not self.variable:
            return
        if not re.fullmatch(r"\w[\w.-]*", self.variable):
            raise ValueError(f'property "variable" cannot be "{self.variable}". Write one name, such as "bridge_up".')
        for name, value in (("do", 1), ("undo", 0)):
            if (step := Set(folded(self.variable), value)) not in (steps := getattr(self, name).steps):
                force_setattr(self, name, Effects((step, *steps)))

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=self.reach, wanted="maybe", ducklings=self.wants)

    def entrances(self, placed: MapObject[Properties]) -> tuple[Vec, ...]:
        """Return the points from which the place is worked."""
        return ((placed.x, placed.y),)


class Shift(StrEnum):
    """What the ducklings of a place are doing."""

    NONE = auto()
    GOING = auto()
    WORKING = auto()
    LEAVING = auto()


class WorkEvent(StrEnum):
    SENT = auto()
    FILLED = auto()  # one duckling has reached its spot
    REFUSED = auto()
    RECALLED = auto()
    TRODDEN = auto()  # a duck has stepped on a link of a chain


class WorkPlaceView(SwitchView, frozen=True):
    wants: int = 0
    shift: Shift = Shift.NONE
    filled: tuple[int, ...] = ()  # the spots that have a duckling on them
    sender: Player | None = None
    refused_at: int = 0  # the tick on which it last shook its head
    is_spent: bool = False  # it wants no ducklings now, as its work is done


def ring_of(centre: Vec, count: int) -> tuple[Vec, ...]:
    """Return the spots of that many ducklings who sit round a point."""
    radius = ring_radius(count)
    turns = (math.tau * (spot + 0.5) / count for spot in range(count))
    return tuple((centre[0] - radius * math.sin(turn), centre[1] + radius * math.cos(turn)) for turn in turns)


def ring_radius(count: int) -> float:
    return _ELBOW_ROOM / 2 / math.sin(math.pi / count) if count > 1 else 0.0
