"""A wind-up boat that has run off with a duckling, and that only the falling water can stop."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.properties import Pace, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class WindupBoatProperties(Properties, frozen=True, kw_only=True):
    """A wind-up boat that laps this line, which should cross a sunken `platform`. Spray slows it.

    It is beached if the water drops below that platform while it is over it, and a duck can then catch it. It turns
    back from a platform that is already dry.
    """

    form = "path"
    speed: Pace = 240.0  # px/s
    skips: bool = False  # it is so fast that it skips over a dry platform, unless spray has slowed it
    shy: bool = False  # it turns back from a duck in its way
    duckling: Annotated[int, RefersTo(("duckling",))] = 0  # its passenger, who joins the duck that catches it
    do: Effects = Effects()  # runs when it is caught

    def role(self, tables: Tables) -> Role:
        return Role(wanted="maybe", repeats=False)


class WindupBoatState(State):
    RACING = auto()
    SLOWED = auto()
    BEACHED = auto()
    CAUGHT = auto()


class WindupBoatEvent(StrEnum):
    """What it announces besides its changes of state."""

    TURNED = auto()


class WindupBoatView(ThingView, frozen=True):
    state: WindupBoatState
    bed: float | None = None  # the top of the platform that it is over


WINDUP_BOAT = Kind(
    "windup_boat",
    WindupBoatState,
    properties=WindupBoatProperties,
    view=WindupBoatView,
    events=WindupBoatEvent,
    done_in=(WindupBoatState.CAUGHT,),
)
