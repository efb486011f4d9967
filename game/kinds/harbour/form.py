"""A sheet of paper that blows about, until it is batted home or stamped."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, RefersTo, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Player, Vec
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

TRAY_RADIUS = 110.0  # px from its `to` within which a form is home


class FormProperties(Properties, frozen=True, kw_only=True):
    """A sheet of paper that flutters round the points of this line.

    A squirt bats it the way that the jet goes, and the ducks have to take turns. Left lying, it goes back to its line.
    With `stamps`, it is for a `stamp_crane` instead.
    """

    form = "path"
    to: Annotated[int, RefersTo(("landmark",))] = 0  # where it has to be batted to
    hop: Distance = 240.0  # px that one squirt bats it
    floats: Annotated[float, Meta(ge=0.6, le=10)] = 1.2  # seconds that it is then in the air
    dry: bool = False  # it hovers, and goes back to its line as soon as it touches down
    stamps: Annotated[int, Meta(ge=0, le=3)] = 0  # how many times it has to be stamped
    rests: Seconds = 2.0  # seconds for which it lies at each point, and wherever it is batted to
    speed: Distance = 300.0  # px/s at which it flutters
    do: Effects = Effects()  # runs when it is home, or has its last stamp

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing" if self.stamps else "spray", reach=80.0, wanted="maybe", repeats=False)


class FormState(State):
    RESTING = auto()
    FLUTTERING = auto()
    BATTED = auto()
    SOGGY = auto()  # with ink
    DONE = auto()


class FormEvent(StrEnum):
    STAMPED = auto()


class FormView(ThingView, frozen=True):
    state: FormState
    stamps: int = 0  # how many it has
    turn: Player | None = None  # the only duck that can bat it now, if both cannot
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
