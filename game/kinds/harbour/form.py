"""A sheet of paper that blows about, until it is picked up or stamped."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Vec
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

PICKED_UP_WITHIN = 80.0  # px


class FormProperties(Properties, frozen=True, kw_only=True):
    """A sheet of paper that flutters round the points of this line, and away from any duck.

    One duck's spray soaks it and holds it down, while the other picks it up.
    With `stamps`, it is for a `stamp_crane` instead.
    """

    form = "path"
    stamps: Annotated[int, Meta(ge=0, le=3)] = 0  # how many times it has to be stamped
    rests: Seconds = 2.0  # seconds for which it lies at each point
    speed: Distance = 300.0  # px/s at which it flutters
    do: Effects = Effects()  # runs when it is picked up, or has its last stamp

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=PICKED_UP_WITHIN, wanted="maybe", repeats=False)


class FormState(State):
    RESTING = auto()
    FLUTTERING = auto()
    SOGGY = auto()
    DONE = auto()


class FormEvent(StrEnum):
    STAMPED = auto()


class FormView(ThingView, frozen=True):
    state: FormState
    stamps: int = 0  # how many it has
    damp: float = 0.0  # spray brings it down once this reaches 1
    bound_for: Vec = (0.0, 0.0)  # where it lies, or will next


FORM = Kind(
    "form",
    FormState,
    properties=FormProperties,
    view=FormView,
    events=FormEvent,
    done_in=(FormState.DONE,),
    impacts={FormEvent.STAMPED: 0.5},
)
