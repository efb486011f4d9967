"""An input script: JSON Lines, each of which sets one player's whole pad from its tick on."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content.files import ContentError, read_text, unknown
from game.content.rules import folded
from game.core.command import AT_REST, Button, Command, Player

_Axis = Annotated[float, Meta(ge=-1e6, le=1e6)]
_BUTTONS = {name.lower(): button for name, button in Button.__members__.items()}


class _Line(Struct):
    tick: Annotated[int, Meta(ge=0)]
    player: Annotated[int, Meta(ge=1, le=2)]
    move: tuple[_Axis, _Axis] = (0, 0)
    aim: tuple[_Axis, _Axis] = (0, 0)
    hold: tuple[str, ...] = ()


def read_script(path: Path) -> dict[tuple[int, Player], Command]:
    """Return each change of a pad, by tick and player. Lines may come in any order; of two for one tick, the later
    counts.
    """
    changes = {}
    for number, text in enumerate(read_text(path).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if text.strip():
            try:
                line = _line(text)
                changes[line.tick, Player(line.player)] = Command.of(
                    line.move, line.aim, sum({_button(b) for b in line.hold})
                )
            except json.JSONDecodeError as error:
                raise ContentError(
                    path, f"line {number}", f"is not JSON: {error.msg} at column {error.colno}."
                ) from None
            except (ValueError, RecursionError) as error:
                raise ContentError(path, f"line {number}", str(error)) from None
    return changes


def _line(text: str) -> _Line:
    fields = json.loads(text)
    if isinstance(fields, dict):
        fields = {folded(key): value for key, value in fields.items()}
        if stray := sorted(fields.keys() - _Line.__struct_fields__):
            raise ValueError(unknown("field", stray[0], _Line.__struct_fields__))
    return msgspec.convert(fields, _Line, strict=False)


def _button(name: str) -> Button:
    if folded(name) not in _BUTTONS:
        raise ValueError(unknown("button", name, _BUTTONS))
    return _BUTTONS[folded(name)]


def commands_of(changes: dict[tuple[int, Player], Command]) -> Iterator[tuple[Command, Command]]:
    """Yield both Commands for tick 0, tick 1, and so on for ever."""
    pads = AT_REST, AT_REST
    for tick in count():
        pads = changes.get((tick, Player.DUSTIN), pads[0]), changes.get((tick, Player.DARLENE), pads[1])
        yield pads
