"""What the chunks of a recording hold. The game's own types are inside them as plain data, keyed by name."""

import functools
import hashlib
import platform
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import pymunk
from msgspec import Meta, Struct

import game.sim
from game.core.command import TICKS_PER_SECOND, Player

STRETCH_TICKS = TICKS_PER_SECOND  # so a crash loses at most a second, and a seek unpacks no more than one

Players: TypeAlias = Literal["people", "bots", "sloppy bots"]
Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e7, le=1e7)]


class Build(Struct, frozen=True):
    """All that a run needs to be the same, bit for bit, as another."""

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


class Inputs(Struct, frozen=True):
    """What went into a run of ticks. Alone, it is the lead-in of a clip: play that is not shown, but led to it."""

    tick: int  # of the Frame that the first of them made
    commands: list[Any]
    orders: dict[int, Any]  # by tick


class Stretch(Struct, frozen=True):
    """Up to a second of play."""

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
    """A player's remark on one moment."""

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
    """The version is a digest of the rules' source, which also tells apart two commits of one release."""
    digest = hashlib.sha256(pymunk.version.encode())
    for source in sorted(Path(game.sim.__file__).parent.rglob("*.py"), key=Path.as_posix):
        digest.update(source.read_text("utf-8").encode())
    python = ".".join(platform.python_version_tuple()[:2])
    return Build(digest.hexdigest()[:10], f"{platform.system()} {platform.machine()}, Python {python}")
