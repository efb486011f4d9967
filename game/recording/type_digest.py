"""Digests the game's declared types, so that two builds can tell whether their data means the same.

It reads no source file, so it works in a frozen build. Comments, class names and module paths do not count.
"""

import functools
import hashlib
from enum import Enum

from msgspec import inspect, structs

from game.core.command import Command, Order
from game.core.frame import Frame
from game.kinds.registry import KINDS
from game.sim.version import RULES_VERSION


@functools.cache
def rules_digest() -> str:
    """Digests the stated version of the rules, all that goes into and comes out of a tick, and every kind."""
    declared = [part for kind in KINDS.values() for part in (kind.states, kind.view, kind.properties)]
    names = [(kind.name, [event.value for event in kind.events]) for kind in KINDS.values()]
    return digest_of(Command, Order, Frame, *declared, salt=f"{RULES_VERSION} {names}")


def digest_of(*types: object, salt: str = "") -> str:
    """Digests the fields, tags, limits, simple defaults and enum values of these types and of all that they hold."""
    return hashlib.sha256(repr((salt, _described(inspect.multi_type_info(types), {}))).encode()).hexdigest()[:16]


def _described(part: object, seen: dict[object, int]) -> object:
    """Returns plain data. A class that was met before is given by its number in `seen`, as types may be recursive."""
    match part:
        case tuple():
            return [_described(each, seen) for each in part]
        case inspect.Metadata():  # It adds only prose.
            return _described(part.type, seen)
        case inspect.EnumType():
            return [member.value for member in part.cls]
        case inspect.Field():
            return part.encode_name, _described(part.type, seen), _described(part.default, seen)
        case inspect.Type():
            fields = structs.asdict(part)
            if cls := fields.pop("cls", None):
                if cls in seen:
                    return seen[cls]
                seen[cls] = len(seen)
            return type(part).__name__, {
                name: _described(value, seen) for name, value in fields.items() if value is not None
            }
        case Enum():
            return part.value
        case str() | int() | float():
            return part
    return None
