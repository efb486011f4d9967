"""The records with which a kind tells general code how to treat it, so that general code names no kind."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from game.core.frame import Frame, State

Advice: TypeAlias = tuple[str, str]  # for the duck that is being chased, and for the other


@dataclass(frozen=True)
class Ride:
    """How a duck that rides a thing is shown."""

    states: Collection[State]  # of the thing, in which the rest applies
    pose: str = "idle"  # the name of one of a duck's sprites
    pace: float = 0.0  # frames a second
    shares_camera: bool = False  # the halves become one view while both ducks are on such rides, and fit in it


@dataclass(frozen=True)
class Foe:
    """What goes with a thing that chases the ducks. The cameras keep the whole of it in the picture."""

    music: str
    advice: Callable[[Any], Advice]  # is given the thing's view
    is_boss: bool = False  # it is watched however far off it is, and the HUD keeps off it
    hunts: bool = True  # if not, the "chased" duck only has the first of two jobs, and is not marked as in danger


@dataclass(frozen=True)
class ThingNotice:
    """A toast that both players are shown."""

    icon: Literal["flag", "chest"]
    text: Callable[[Frame], str]
    is_news_at_the_start: bool = True  # if not, it is dropped while the chapter's title shows
