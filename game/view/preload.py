"""Which sprites a level is likely to want, so that no picture has to wait for them."""

from collections.abc import Iterable
from typing import Any

from game.content.level import Level, MapObject
from game.core.frame import Frame
from game.core.geometry import apart
from game.view.look import look_of
from game.view.terrain.room import CLUTTER

NEAR = 1600  # px from a duck within which a thing may show in the first seconds
_EVERYWHERE = ("dustin/", "darlene/", "duckling/", "thing/bobber", "thing/star", "thing/gate_post")


def sheets_for(level: Level) -> list[str]:
    """How their names begin."""
    prefixes = {prefix for placed in level.objects.values() for prefix in _sheets_of(placed, level)}
    prefixes |= {"emote/"} if any(graph.is_scene for graph in level.graphs.values()) else set()
    return [*_EVERYWHERE, f"{level.palette}/", *CLUTTER, "fish/", *sorted(prefixes)]


def first_sheets_for(level: Level, frame: Frame) -> tuple[str, ...]:
    near = (placed for placed in level.objects.values() if any(apart(placed, duck) < NEAR for duck in frame.ducks))
    return *_EVERYWHERE, *CLUTTER, *{prefix for placed in near for prefix in _sheets_of(placed, level)}


def _sheets_of(placed: MapObject[Any], level: Level) -> Iterable[str]:
    kind, look = placed.kind, look_of(placed.kind)
    if look.sheets_for:
        return look.sheets_for(placed, level)
    return f"{kind}/", f"thing/{kind}", *look.sheets
