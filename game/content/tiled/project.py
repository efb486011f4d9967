"""The defaults that a Tiled project gives its classes. Tiled shows them on every object, and saves them on none."""

import json
import os
import posixpath
from pathlib import Path
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from game.content.files import ContentError, is_file, may_read, read_text
from game.content.problems import Code
from game.content.rules import folded
from game.content.tiled.documents import Documents, Values, named_file, typed
from game.core.paths import LEVELS

PROJECT = "duckies.tiled-project"
_FOLDERS_UP = 4

Defaults: TypeAlias = dict[str, Values]  # by class


class _Member(Struct):
    name: str
    type: str = "string"
    value: Any = ""


class _Type(Struct, rename="camel"):
    name: str
    type: str = "enum"
    members: list[_Member] = []
    use_as: list[str] = []


class _Project(Struct, rename="camel"):
    folders: list[str] = []
    property_types: list[_Type] = []
    object_types_file: str = ""


def defaults_for(map_path: Path, documents: Documents, sources: dict[Path, None]) -> Defaults:
    """Return the class defaults of the nearest project that has the map in its folders.

    The game's own project is not read: it is made from the declarations, whose defaults hold anyway.
    """
    here = map_path.parent.resolve()
    for folder in (here, *here.parents)[: _FOLDERS_UP + 1]:
        if not may_read(map_path.parent / os.path.relpath(folder, here)):
            break
        for path in sorted(folder.glob("*.tiled-project"), key=lambda path: (path.name != PROJECT, path.name)):
            if path == LEVELS / PROJECT:
                return {}
            path = path if may_read(path) else map_path.parent / os.path.relpath(path, here)
            folders = filter(may_read, [path.parent / name for name in _read(path).folders])
            if folder == here or any(here.is_relative_to(it.resolve()) for it in folders):
                sources[path] = None
                return project_defaults(path, documents, Path(os.path.relpath(folder, here)).as_posix())
    return {}


def project_defaults(path: Path, documents: Documents, folder: str = "") -> Defaults:
    """Return the class defaults in one project. `folder` is the project's, relative to the map's."""
    project = _read(path)
    defaults = {
        folded(kind.name): {folded(each.name): typed(each.type, _text(each.value), folder) for each in kind.members}
        for kind in project.property_types
        if kind.type == "class" and {"object", "tile", "map"} & set(kind.use_as)
    }
    # Up to Tiled 1.8 the classes of objects are in a file of their own, which later versions lay over the project's.
    if project.object_types_file and is_file(file := path.parent / project.object_types_file):
        beside = named_file(folder, posixpath.dirname(project.object_types_file))
        for kind in documents.read(file, "objecttypes").iterfind("objecttype"):
            defaults[folded(kind.get("name", ""))] = {
                folded(entry.get("name", "")): typed(entry.get("type", ""), entry.get("default", ""), beside)
                for entry in kind.iterfind("property")
            }
    return defaults


def _read(path: Path) -> _Project:
    try:
        return msgspec.json.decode(read_text(path), type=_Project)
    except (msgspec.DecodeError, RecursionError) as error:
        problem = f"is not a Tiled project: {error}. Move it away, and run `kit` on its folder."
        raise ContentError(path, "", problem, Code.BAD_SYNTAX) from None


def _text(value: object) -> str:
    if isinstance(value, list):
        return "\n".join(_text(item.get("value", "") if isinstance(item, dict) else item) for item in value)
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)
