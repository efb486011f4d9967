"""Describes every class and its properties, for the project (Tiled 1.9 and later) and its object types (1.8)."""

import json
import zlib
from typing import Any, Literal, NamedTuple, get_args, get_origin
from xml.etree.ElementTree import Element

import msgspec

from assets.source.tiled import add, document
from game.content.maps.basic_classes import MapProperties
from game.content.properties import KeyOf, NamesDialogue, Properties, RefersTo
from game.content.tables import Tables
from game.kinds.registry import CLASSES
from game.tools.tiled_kit import OBJECT_TYPES, commands

# No name finds a recent Python on every system, so start.py keeps one here. Tiled quotes %mappath, and would quote the
# whole again, which undoes it, if it did not begin with a quotation mark.
_PYTHON = '"" %mappath/../.venv/Scripts/python.exe'
_COLOURS = {
    "wall": "#e9a85c",
    "platform": "#ffffff",
    "pool": "#ff6a4d",
    "door": "#d6284b",
    "goal": "#ffd21f",
    "tutorial": "#0f9d58",
    "hint": "#0b7a75",
    "zone": "#7a4fd6",
}
_OTHER_COLOURS = ("#1d4ed8", "#b4238f", "#c2570c", "#3f6212", "#5b21b6", "#0f4c81")
_TILED_TYPES = {bool: "bool", int: "int", float: "float"}


class Member(NamedTuple):
    name: str
    type: str
    default: bool | int | float | str
    choices: tuple[str, ...]
    enum: str  # the name of its choices
    is_required: bool

    def attributes(self, value: object, called: str = "value") -> dict[str, str]:
        text = f"{value:g}" if isinstance(value, float) else json.dumps(value) if isinstance(value, bool) else value
        return {"type": self.type} | ({"propertytype": self.enum} if self.choices else {}) | {called: str(text)}


def members_of(kind: str, tables: Tables) -> dict[str, Member]:
    declaration: type[Properties] = MapProperties if kind == "level" else CLASSES[kind]
    fields = (field for field in declaration.declared() if field.name != "when" or kind not in ("level", "pool"))
    return {field.name: _member(kind, field, tables) for field in fields}


def _member(kind: str, field: msgspec.structs.FieldInfo, tables: Tables) -> Member:
    marks = getattr(field.type, "__metadata__", ())
    plain = get_args(field.type)[0] if marks else field.type
    type_, choices = _TILED_TYPES.get(plain, "string"), get_args(plain) if get_origin(plain) is Literal else ()
    for mark in marks:
        match mark:
            case RefersTo():
                type_ = "object"
            case NamesDialogue():
                type_ = "file"
            case KeyOf("materials"):
                choices = tuple(k for k, row in tables.materials.items() if (row.form == "pool") == (kind == "pool"))
            case KeyOf(table):
                choices = tuple(sorted(getattr(tables, table)))
    default = (
        field.default if isinstance(field.default, int | float | str) else plain() if plain in (int, float) else ""
    )
    if choices and not default:  # or Tiled would show the first choice where there is none
        choices = "", *choices
    return Member(field.name, type_, default, tuple(map(str, choices)), f"{kind} {field.name}", field.required)


def colour_of(kind: str) -> str:
    return _COLOURS.get(kind) or _OTHER_COLOURS[zlib.crc32(kind.encode()) % len(_OTHER_COLOURS)]


def object_types(tables: Tables) -> str:
    root = Element("objecttypes")
    for kind in sorted(CLASSES):
        entry = add(root, "objecttype", name=kind, color=colour_of(kind))
        for member in members_of(kind, tables).values():
            add(entry, "property", name=member.name, **member.attributes(member.default, "default"))
    return document(root)


def project(tables: Tables) -> str:
    kinds = {kind: members_of(kind, tables) for kind in ("level", *sorted(CLASSES))}
    types: list[dict[str, Any]] = [
        {"name": member.enum, "type": "enum", "storageType": "string", "values": member.choices}
        for members in kinds.values()
        for member in members.values()
        if member.choices
    ]
    types += [
        {
            "name": kind,
            "type": "class",
            "color": colour_of(kind),
            "useAs": ["map"] if kind == "level" else ["object", "tile"],
            "members": [
                {"name": each.name, "type": each.type, "value": each.default}
                | ({"propertyType": each.enum} if each.choices else {})
                for each in members.values()
            ],
        }
        for kind, members in kinds.items()
    ]
    head = {
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "commands": commands(_PYTHON, "start.py", "%mappath/.."),
    }
    lines = ",\n".join(f"  {json.dumps({'id': number} | entry)}" for number, entry in enumerate(types, 1))
    return f'{json.dumps(head, indent=1)[:-2]},\n "propertyTypes": [\n{lines}\n ]\n}}\n'
