"""What can be wrong with a file. The codes are public, and docs/check.md has an example of each."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Code(StrEnum):
    MISSING_FILE = "missing-file"
    BAD_SYNTAX = "bad-syntax"
    NEWER_FORMAT = "newer-format"
    UNSUPPORTED = "unsupported"
    OVER_LIMIT = "over-limit"
    BAD_LAYER = "bad-layer"
    BAD_VALUE = "bad-value"
    BAD_SHAPE = "bad-shape"
    BAD_ID = "bad-id"
    UNKNOWN_CLASS = "unknown-class"
    UNKNOWN_NAME = "unknown-name"
    MISSING_PROPERTY = "missing-property"
    MISSING_SPAWN = "missing-spawn"
    DANGLING_WIRE = "dangling-wire"
    UNKNOWN_DOOR = "unknown-door"
    UNKNOWN_SPEAKER = "unknown-speaker"
    UNKNOWN_NODE = "unknown-node"
    BAD_NODE = "bad-node"
    BAD_ROUTE = "bad-route"
    MISSING_ASSET = "missing-asset"
    OUTSIDE_MAP = "outside-map"
    INSIDE_WALL = "inside-wall"
    TOO_FEW_DUCKLINGS = "too-few-ducklings"
    UNREACHABLE = "unreachable"
    ONE_DUCK_ONLY = "one-duck-only"
    SHUT_FOR_GOOD = "shut-for-good"
    NEVER_HOLDS = "never-holds"
    ENDLESS_LOOP = "endless-loop"

    UNKNOWN_PROPERTY = "unknown-property"
    MISSING_GLYPH = "missing-glyph"
    IGNORED = "ignored"
    IDLE_SWITCH = "idle-switch"
    IDLE_DOOR = "idle-door"
    OVERLAP = "overlap"
    UNSET_VARIABLE = "unset-variable"
    UNCAST_SPEAKER = "uncast-speaker"
    UNUSED_NODE = "unused-node"
    MAY_BE_UNSET = "may-be-unset"
    STALE_VOICE = "stale-voice"
    UNEXPLORED = "unexplored"
    OUT_OF_REACH = "out-of-reach"


WARNINGS = frozenset(
    {
        Code.UNKNOWN_PROPERTY,
        Code.MISSING_GLYPH,
        Code.IGNORED,
        Code.IDLE_SWITCH,
        Code.IDLE_DOOR,
        Code.OVERLAP,
        Code.UNSET_VARIABLE,
        Code.UNCAST_SPEAKER,
        Code.UNUSED_NODE,
        Code.MAY_BE_UNSET,
        Code.STALE_VOICE,
        Code.UNEXPLORED,
        Code.OUT_OF_REACH,
    }
)


@dataclass(frozen=True)
class Problem:
    file: str
    where: str
    code: Code
    message: str  # what is wrong, and then what to do

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "warning" if self.code in WARNINGS else "error"

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.where, self.message) if part)


class FaultError(ValueError):
    """A problem, raised by code that does not know the file and the place."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
