"""Names what is counted of each player's doings, for the awards."""

from enum import StrEnum, auto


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
