"""The record that says how a kind of thing is drawn, and the search for those in `view/things`."""

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from game.content.level import Level, MapObject
from game.core.command import Vec
from game.core.events import ThingChanged
from game.core.frame import Frame, ThingView
from game.core.registry import instances_in

if TYPE_CHECKING:
    from game.view.effects.splashes import Splashes
    from game.view.scene import Scene

USUAL_HEIGHT = 120.0  # map px

V = TypeVar("V", bound=ThingView)
Reaction: TypeAlias = Callable[["Splashes", ThingChanged, Frame], None]


class Light(NamedTuple):
    """A round hole in the gloom."""

    x: float
    y: float  # less its height
    radius: int
    moves: bool = False  # the gloom is cached with the lights that do not


@dataclass(frozen=True)
class Look(Generic[V]):
    """Every kind that can be in a Frame has one."""

    view: type[V]
    draw: Callable[["Scene", V, Level], None] | None  # None if its parts or the terrain show it
    # These make particles and ripples: for each of its events, and on each tick that it is near a camera.
    on_state: Reaction | None = None
    on_tick: Callable[["Splashes", V, Frame], None] | None = None
    lights: Callable[["Scene", V, Level], Iterable[Light]] | None = None  # is asked only while gloom is in view
    # Map px from its foot to the badge of its wire, across and up. Only a kind that has this is ever on a wire.
    badge_at: Callable[[V], Vec] | None = None
    carried: Callable[[MapObject[Any], Level], str] | None = None  # its sprite while a duck carries it
    takes_own_picture: bool = False  # placed as a tile of a designer's own, it is drawn as that
    is_small: bool = False  # its picture reaches little past its radius, so it can be culled sooner
    height: float = USUAL_HEIGHT  # map px of its picture above its foot
    has_face: bool = False  # it talks, so no player's pointer may cover it
    sheets: tuple[str, ...] = ()  # how the names of its sprites begin, if not with its kind, so that they load ahead
    sheets_for: Callable[[MapObject[Any], Level], Iterable[str]] | None = None  # the same, where they vary by object


@functools.cache
def look_of(kind: str) -> Look[Any]:
    """A kind that is never in a Frame gets a look that draws nothing."""
    return all_looks().get(kind) or Look(ThingView, draw=None)


def drawn_height(thing: ThingView) -> float:
    """Return the map px above its foot that signs and panels keep off. A tall thing wears its badge at the top."""
    look = look_of(thing.kind)
    return max(look.height, look.badge_at(thing)[1]) if look.badge_at else look.height


@functools.cache
def all_looks() -> dict[str, Look[Any]]:
    return {look.view.kind: look for look in instances_in("game.view.things", Look)}
