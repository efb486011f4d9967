"""Checks that a Frame from the host fits the level, before anything draws it or sounds it.

Decoding has already refused unknown kinds and states. These are the names and numbers that no type can vouch for.
"""

import functools

from msgspec import Struct, structs

from game.content.level import Level
from game.core.frame import Frame, ThingView

_LARGEST = 1e9


class FrameCheck:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._looks = {"", *level.tables.props, *level.tables.floats}
        self._looks |= {_look_of(placed.properties) for placed in level.objects.values()}
        self._passed: dict[int, ThingView] = {}

    def check(self, frame: Frame) -> None:
        """Raises ValueError if the Frame names something that is not there, or holds a wild number."""
        _check_numbers(structs.replace(frame, things={}))
        for number, view in frame.things.items():
            if view is not self._passed.get(number):
                self._check_thing(number, view)
        self._passed = frame.things
        tables = self._level.tables
        for duck in frame.ducks:
            if duck.prompt and duck.prompt not in tables.prompts:
                raise ValueError(f"there is no prompt {duck.prompt!r}")
            for kind in (duck.fishing.kind, *(fish.kind for fish in duck.fishing.fish)) if duck.fishing else ():
                if kind and kind not in tables.fish:
                    raise ValueError(f"there is no fish {kind!r}")

    def _check_thing(self, number: int, view: ThingView) -> None:
        placed = self._level.objects.get(number)
        if view.id != number or (number >= 0 and not (placed and placed.kind == view.kind)):
            raise ValueError(f"the level has no {view.kind} {number}")
        if _has_an_open_look(type(view)) and _look_of(view) not in self._looks:
            raise ValueError(f"there is no look {_look_of(view)!r}")
        _check_numbers(view)


@functools.cache
def _has_an_open_look(view: type[ThingView]) -> bool:
    """Tells whether any text would do for its type. Decoding has checked a look that the type lists."""
    return any(field.name == "look" and field.type is str for field in structs.fields(view))


def _look_of(record: object) -> str:
    return str(getattr(record, "look", ""))


def _check_numbers(value: object) -> None:
    if isinstance(value, float):
        if not abs(value) < _LARGEST:  # Written so, it refuses NaN too.
            raise ValueError(f"{value} is out of range")
    elif isinstance(value, Struct | tuple):
        for part in value if isinstance(value, tuple) else structs.astuple(value):
            _check_numbers(part)
