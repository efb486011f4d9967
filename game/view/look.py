"""The record that says how a kind of thing is drawn, and the search for those in `view/things`."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from game.content.level import Level, MapObject
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.core.registry import instances_in

if TYPE_CHECKING:
    from game.view.effects.splashes import Splashes
    from game.view.scene import Scene

V = TypeVar("V", bound=ThingView)


@dataclass(frozen=True)
class Look(Generic[V]):
    view: type[V]
    draw: Callable[["Scene", V, Level], None] | None = None
    on_state: Callable[["Splashes", ThingChanged, Frame], None] | None = (
        None  # makes particles and ripples for an event
    )
    on_tick: Callable[["Splashes", V, Frame], None] | None = None  # the same, on each tick that it is near a camera
    sheets: tuple[str, ...] = ()  # how the names of its sprites begin, if not with its kind, so that they load ahead
    sheets_for: Callable[[MapObject[Any], Level], Iterable[str]] | None = None  # the same, where they vary by object


@functools.cache
def look_of(kind: str) -> Look[Any]:
    """A kind that has no look gets one that draws nothing."""
    return _looks().get(kind) or Look(ThingView)


@functools.cache
def _looks() -> dict[str, Look[Any]]:
    return {look.view.kind: look for look in instances_in("game.view.things", Look)}
