"""Declares what the chunks of a recording hold. The game's own types are inside them as plain data, keyed by name."""

import functools
import platform
from enum import StrEnum
from typing import Annotated, Any, Literal, TypeAlias

import pymunk
from msgspec import Meta, Struct

from game.core.command import TICKS_PER_SECOND, Player
from game.recording.type_digest import digest_of, rules_digest

STRETCH_TICKS = TICKS_PER_SECOND  # so a crash loses at most a second, and a seek unpacks no more than one

Players: TypeAlias = Literal["people", "bots", "sloppy bots"]
Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e7, le=1e7)]


class Build(Struct, frozen=True):
    """Names all that a run needs to be the same, bit for bit, as another."""

    version: str
    platform: str


class TakeHead(Struct, frozen=True):
    """A take is an unbroken run of one World. The next level, or a reload of this one, begins another."""

    build: Build
    made: str  # ISO 8601
    players: Players
    level: Any
    origin: Any  # how the World began
    frame: Any  # its first, against which every key frame is a change
    tester: str = ""  # the name that was given in playtest mode


class Inputs(Struct, frozen=True):
    """Holds what went into a run of ticks.

    Alone, it is the lead-in of a clip: play that is not shown, but led to it.
    """

    tick: int  # of the Frame that the first of them made
    commands: list[Any]
    orders: dict[int, Any]  # by tick


class Stretch(Struct, frozen=True):
    """Holds up to a second of play."""

    inputs: Inputs
    changes: list[Any]  # the first is the key frame; each other is against the Frame before it
    nudges: list[int]
    standing: Any  # events from before the stretch that still show on screen


class NoteKind(StrEnum):
    CONFUSING = "confusing"
    TOO_HARD = "too hard"
    BUG = "bug"
    FUN = "fun"


class Note(Struct, frozen=True):
    """Holds a player's remark on one moment."""

    kind: NoteKind
    player: Player
    tick: int
    ago: Annotated[int, Meta(ge=0)]  # how many ticks lie between that moment and the note's place in the file
    x: Coordinate
    y: Coordinate
    made: str
    text: str = ""


@functools.cache
def this_build() -> Build:
    """Returns this build, whose version follows the rules, the declared types and the physics library."""
    version = digest_of(salt=f"{rules_digest()} {pymunk.version}")[:10]
    python = ".".join(platform.python_version_tuple()[:2])
    return Build(version, f"{platform.system()} {platform.machine()}, Python {python}")
