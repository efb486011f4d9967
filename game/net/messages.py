"""Declares all that may cross the wire. Each side decodes only the kinds that the other may send."""

import math
import struct
from collections.abc import Iterable
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from game.content.journey import Crossing
from game.core.command import FULL_TILT, Assists, Button, Command, Player, PreviousCheckpoint, RestartCheckpoint, Wear
from game.core.events import BossHealth

MOST_COMMANDS = 60  # that a guest runs ahead of the host
LONGEST_NAME = 24

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]

_COMMAND = struct.Struct("4bB")
_ALL_BUTTONS = sum(Button)


class Hello(Struct, frozen=True, tag="hello"):
    """Opens a connection. It is keyed by name and has defaults, so that any version can read the version in it."""

    version: str = ""
    levels: str = ""
    secret: bytes = b""
    name: Name = ""
    is_bot: bool = False
    ticket: bytes = b""  # the rest is for a guest who is coming back
    level_number: Count = 0
    have: Count = 0


class GuestStatus(Struct, frozen=True, array_like=True, tag=1):
    """Says where the guest is in its menus."""

    duck: Player | None = None
    level_number: Count = 0  # the one it has loaded
    is_paused: bool = False
    assists: Assists = Assists()  # for its own duck
    skips_map: bool = False


class Request(Struct, frozen=True, array_like=True, tag=2):
    order: RestartCheckpoint | PreviousCheckpoint | Wear


class Pads(Struct, frozen=True, array_like=True, tag=3):
    """Carries every Command that the host is not known to have, so that a lost datagram costs nothing."""

    level_number: Count
    first: Count  # how many came before these
    commands: Annotated[bytes, Meta(max_length=MOST_COMMANDS * _COMMAND.size)]
    have: Count  # ticks received with no gap
    newest: Count
    turn_done: Count = 0  # from one route bot to another


class Welcome(Struct, frozen=True, array_like=True, tag=4):
    name: Name
    ticket: Annotated[bytes, Meta(max_length=32)]


class HostStatus(Struct, frozen=True, array_like=True, tag=5):
    """Says where the host is in its menus."""

    place: Literal["connecting", "duck select", "game"] = "connecting"
    duck: Player | None = None
    is_paused: bool = False
    speed: Annotated[int, Meta(ge=10, le=100)] = 100  # per cent
    crossing: Crossing | None = None  # while the map of the tub is up


class LevelStart(Struct, frozen=True, array_like=True, tag=6):
    """Says that a level begins, or the guest comes into the middle of one."""

    number: Count
    level: str | dict[str, Any]  # a chapter's name, or the whole of a map of the host's own
    duck: Player  # the guest's
    key: dict[str, Any]  # the Tick that later ones are changes from
    boss: BossHealth | None  # the health bar knows only what it is told


class Ticks(Struct, frozen=True, array_like=True, tag=7):
    level_number: Count
    heard: Count  # Commands received
    first: Count  # how many ticks came before these
    changes: list[dict[Any, Any]]
    nudges: list[list[int]]


def packed(commands: Iterable[Command]) -> bytes:
    return b"".join(_COMMAND.pack(c.move_x, c.move_y, c.aim_x, c.aim_y, c.buttons) for c in commands)


def unpacked(data: bytes) -> list[Command]:
    """Raises ValueError for what no pad could give."""
    if len(data) % _COMMAND.size:
        raise ValueError("a Command is cut short")
    commands = [Command(*fields) for fields in _COMMAND.iter_unpack(data)]
    for command in commands:
        tilt = max(math.hypot(command.move_x, command.move_y), math.hypot(command.aim_x, command.aim_y))
        if tilt > FULL_TILT + 1 or command.buttons > _ALL_BUTTONS:
            raise ValueError("no pad gives this Command")
    return commands


def presentable(name: str) -> str:
    """Returns the name with nothing in it that a terminal or the text renderer would act on."""
    return "".join(c for c in name if c.isalnum() or c in " -_'").strip()[:LONGEST_NAME] or "?"


FromGuest: TypeAlias = GuestStatus | Request | Pads
FromHost: TypeAlias = Welcome | HostStatus | LevelStart | Ticks
