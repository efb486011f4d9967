"""Takes folder names out of what is recorded, as they can give away who a designer is."""

import itertools
from collections.abc import Iterable, Mapping
from pathlib import PureWindowsPath
from typing import Any

from game.content.level import Level
from game.recording.plain_data import plain


def plain_level(level: Level) -> dict[str, Any]:
    """Returns the level as plain data, in which every file goes by its name alone."""
    data: dict[str, Any] = plain(level)
    del data["jumps"]  # it follows from the tuning
    names = _short_names(level.graphs)
    data["graphs"] = {names[path]: graph for path, graph in data["graphs"].items()}
    for placed in data["objects"].values():
        placed["properties"] = _renamed(placed["properties"], names)
    return data | {"next": level.next and _name(level.next)}


def plain_state(state: object, level: Level) -> Any:
    """Returns part of a world as plain data, naming its dialogue files as `plain_level` does."""
    return _renamed(plain(state), _short_names(level.graphs))


def _short_names(paths: Iterable[str]) -> dict[str, str]:
    """Returns a bare name for each path. Of two files with one name, the second gets a number."""
    taken: dict[str, str] = {}
    for path in paths:
        names = itertools.chain([_name(path)], (f"{_name(path)} {number}" for number in itertools.count(2)))
        taken[next(name for name in names if name not in taken)] = path
    return {path: name for name, path in taken.items()}


def _name(path: str) -> str:
    return PureWindowsPath(path).name  # it knows both kinds of slash


def _renamed(data: Any, names: Mapping[str, str]) -> Any:
    match data:
        case str():
            return names.get(data, data)
        case dict():
            return {key: _renamed(value, names) for key, value in data.items()}
        case list() | tuple():
            return [_renamed(item, names) for item in data]
    return data
