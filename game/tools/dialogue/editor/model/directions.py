"""A cue's stage directions as rows of fields, and the changes that typing in those makes to its card."""

import contextlib
import math
import re
import tomllib
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import msgspec.inspect
from msgspec.inspect import BoolType, FloatType, IntType, LiteralType, StructType, TupleType, Type, UnionType

from game.content.rules import folded
from game.content.staging import EXAMPLES, STAGING_FIELDS
from game.tools.dialogue.editor.model.cards import Card

ACTORS = ("who", "what", "at", "to", "face", "look", "show", "hide")  # the parts that name something on the map


class Entry(Enum):
    """How a part is typed."""

    NAME = auto()
    NAMES = auto()
    NUMBER = auto()
    PAIR = auto()
    SWITCH = auto()


class Part(NamedTuple):
    name: str  # of a table's key, or of the field if that is no table
    entry: Entry
    options: tuple[str, ...] = ()
    is_required: bool = False


class Row(NamedTuple):
    field: str
    place: int = 0  # among the field's tables


def _part(name: str, shape: Type, *, is_required: bool = False) -> Part:
    match shape:
        case UnionType(types=(first, *_)):
            return _part(name, first)
        case LiteralType(values=values):
            return Part(name, Entry.NAME, tuple(map(str, values)), is_required)
    entries = {FloatType: Entry.NUMBER, IntType: Entry.NUMBER, TupleType: Entry.PAIR, BoolType: Entry.SWITCH}
    is_list = isinstance(shape, msgspec.inspect.VarTupleType)
    return Part(name, Entry.NAMES if is_list else entries.get(type(shape), Entry.NAME), (), is_required)


def _table_of(field: str) -> StructType | None:
    item = getattr(msgspec.inspect.type_info(STAGING_FIELDS[field]), "item_type", None)
    return item if isinstance(item, StructType) else None


_TABLES = {field: table for field in STAGING_FIELDS if (table := _table_of(field))}


def parts_of(field: str) -> list[Part]:
    """Return the fields of a direction's row, from its declaration. Names come before numbers."""
    if field not in _TABLES:
        return [_part(field, msgspec.inspect.type_info(STAGING_FIELDS[field]))]
    parts = (_part(each.encode_name, each.type, is_required=each.required) for each in _TABLES[field].fields)
    return sorted(parts, key=lambda part: (part.entry is not Entry.NAME, part.name in ("by", "up")))


def rows_of(card: Card) -> Iterator[Row]:
    for field in card.fields:
        if field in STAGING_FIELDS:
            yield from (Row(field, place) for place in range(len(_tables(card, field)) if field in _TABLES else 1))


def shown(card: Card, row: Row, part: str) -> str:
    value = card.fields.get(row.field, "")
    if row.field in _TABLES:
        value = Card.written("", _tables(card, row.field)[row.place]).fields.get(part, "")
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def summary(card: Card, row: Row) -> str:
    """Return a row in a few words, such as `move pip to jetty`."""
    parts = parts_of(row.field)
    if row.field not in _TABLES:
        return row.field if parts[0].entry is Entry.SWITCH else f"{row.field} {shown(card, row, row.field)}"
    names = ((part.name, shown(card, row, part.name)) for part in parts if part.entry is Entry.NAME)
    return " ".join(
        [row.field, *(f"{key} {text}" if key in ("to", "at", "face") else text for key, text in names if text)]
    )


def typed(card: Card, row: Row, part: Part, text: str) -> object:
    """Return the field's value once this text has been typed into one of its parts."""
    value = _parsed(text, part.entry)
    if row.field not in _TABLES:
        return value
    tables = _tables(card, row.field)
    table = dict(old) if isinstance(old := tables[row.place], dict) else {}
    key = next((key for key in table if folded(key) == part.name), part.name)
    table[key] = value
    tables[row.place] = {key: value for key, value in table.items() if value != ""}
    return tables if isinstance(card.fields[row.field], list) or not tables[0] else tables[0]


def with_another(card: Card, field: str) -> object:
    """Return the field's value with one more direction, which can be played as it stands."""
    if field not in _TABLES:
        example = "ducks" if field in ACTORS else tomllib.loads(f"it = {EXAMPLES[field]}")["it"]
        return card.fields.get(field, example)
    example = tomllib.loads(f"it = {EXAMPLES[field]}")["it"]
    wanted = [part.name for part in parts_of(field) if part.is_required or part.name == "as"]
    new = {key: "player" if key in ACTORS else example[key] for key in wanted}
    return [*tables, new] if (tables := _tables(card, field)) else new


def without(card: Card, row: Row) -> object:
    tables = _tables(card, row.field) if row.field in _TABLES else []
    return [table for place, table in enumerate(tables) if place != row.place]


def _tables(card: Card, field: str) -> list[object]:
    value = card.fields.get(field, [])
    return list(value) if isinstance(value, list) else [value]


def _parsed(text: str, entry: Entry) -> object:
    """Text that is not what the part takes is kept as it is typed, for the check to point out."""
    pieces = [piece.strip() for piece in text.split(",") if piece.strip()]
    match entry:
        case Entry.NAMES if len(pieces) > 1:
            return pieces
        case Entry.NAMES:
            return "".join(pieces)
        case Entry.NUMBER:
            return _number(text)
        case Entry.PAIR if pieces:
            return [_number(piece) for piece in re.findall(r"[^\s,\[\]]+", text)]
    return text.strip()


def _number(text: str) -> object:
    for kind in (int, float):
        with contextlib.suppress(ValueError, OverflowError):
            if math.isfinite(number := kind(text)) and abs(number) < 2**63:
                return number
    return text.strip()
