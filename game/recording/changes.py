"""Encodes one Frame as a change from another. It knows no field by name, so a new one is recorded like the rest.

A change is one of:

    {key: change}   the parts of a Struct, dict or tuple that differ
    [value]         a new value, as plain data
    []              the key is gone
    None            a number has moved by the next of the nudges, in thousandths

The nudges are kept apart from the changes. What is left hardly differs from tick to tick, and packs to almost nothing.
"""

from collections.abc import Iterable, Iterator
from itertools import compress, repeat
from operator import is_not
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.recording.plain_data import plain

GRAIN = 1000
_LARGEST = 1e12  # beyond it, a number is written whole
_ABSENT = object()


def change_between(old: Any, new: Any, nudges: list[int]) -> Any:
    """Returns the change from `old` to `new`, which is empty braces if nothing differs."""
    parts: Iterable[tuple[Any, Any, Any]]
    change: dict[Any, Any] = {}
    if type(old) is not type(new):
        return [plain(new)]
    if isinstance(new, Struct):
        parts = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    elif type(new) is dict:
        # Most things lie still and keep their view object. Sifting those out in C keeps a large map cheap.
        touched = compress(new, map(is_not, new.values(), map(old.get, new, repeat(_ABSENT))))
        parts = [(key, old.get(key, _ABSENT), new[key]) for key in touched]
        if len(old) + sum(was is _ABSENT for _, was, _ in parts) != len(new):
            change = {key: [] for key in old if key not in new}
    elif type(new) is tuple and len(old) == len(new):
        parts = zip(range(len(new)), old, new, strict=True)
    else:
        return [plain(new)]

    for key, was, now in parts:
        if was is now or was == now:
            continue
        if isinstance(now, float) and isinstance(was, float) and abs(now) + abs(was) < _LARGEST:
            if nudge := round(now * GRAIN) - round(was * GRAIN):
                nudges.append(nudge)
                change[key] = None
        elif (inner := change_between(was, now, nudges)) != {}:
            change[key] = inner
    return change


def changed(old: Any, change: Any, nudges: Iterator[int]) -> Any:
    """Returns plain data with the change made. It shares with `old` all that stays as it was."""
    if type(change) is list:
        return change[0]
    new = old.copy()
    for key, inner in change.items():
        if inner is None:
            new[key] = (round(old[key] * GRAIN) + next(nudges, 0)) / GRAIN
        elif type(inner) is dict:
            new[key] = changed(old[key], inner, nudges)
        elif inner:
            new[key] = inner[0]
        else:
            del new[key]
    return new
