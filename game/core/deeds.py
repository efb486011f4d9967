"""Names what is counted of each player's doings, for the awards."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias

from msgspec import Meta

# How often a player did each Deed. The keys are plain text, so that a save outlives a deed that is no longer counted.
Deeds: TypeAlias = dict[str, Annotated[int, Meta(ge=0, le=2**40)]]


class Deed(StrEnum):
    QUACK = auto()
    JUMP = auto()
    POUND = auto()
    DODGE = auto()
    DIVE = auto()
    BUMP = auto()
    KNOCK_OUT = auto()
    FLIGHT = auto()  # was launched by the partner
    LAUNCH = auto()  # launched the partner
    SOAK_PARTNER = auto()
    GET_SOAKED = auto()
    WASH_DUCKLING = auto()
    SOAK_CHARACTER = auto()
    PESTER = auto()  # poked a character in any other way
    POKE_TOY = auto()
    DUET = auto()
    FISH = auto()
    LOSE_FISH = auto()
    TRASH = auto()
    CHEST = auto()
