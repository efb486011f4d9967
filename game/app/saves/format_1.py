"""Brings a save of format 1 up to date. In that format every thing called one of its fields `amount`."""

from typing import Any

from game.recording.format_1 import upgraded_fields


def upgraded_save(save: Any) -> Any:
    """Takes and returns plain JSON. Whatever is damaged is left as it is, for the reader to find."""
    return _with_things_upgraded(save) | {"format": 2}


def _with_things_upgraded(part: Any) -> Any:
    match part:
        case {"kind": str(kind), "changes": dict(changes)}:
            return part | {"changes": upgraded_fields(kind, changes)}
        case dict():
            return {name: _with_things_upgraded(inner) for name, inner in part.items()}
        case list():
            return [_with_things_upgraded(inner) for inner in part]
    return part
