"""A towel that the two ducks stretch between them, to bounce a character along."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

SHORTEST, LONGEST = 120.0, 620.0  # px between the ducks, at which the towel is taut


class TrampolineProperties(Properties, frozen=True, kw_only=True):
    """The ducks stretch a towel between them, and bounce a character from each point of this line to the next.

    If the towel is not under that point and taut, the character bobs up like a cork and comes down there again.
    """

    form = "path"
    who: Annotated[int, RefersTo(("npc",))]  # the character
    to: Annotated[int, RefersTo(("landmark",))] = 0  # where the last bounce leaves them; with none, at the last point
    # how many more bounces it takes at the last point, each higher than the one before, with both ducks jumping
    heaves: Annotated[int, Meta(ge=0, le=5)] = 0
    caught: Effects = Effects()  # runs at each bounce
    missed: Effects = Effects()  # runs at each miss
    do: Effects = Effects()  # runs when the character has landed

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="nearness", reach=LONGEST / 2, wanted="maybe")


class TrampolineState(State):
    FOLDED = auto()
    BOUNCED = auto()
    HEAVED = auto()
    DROPPED = auto()
    DONE = auto()


class Miss(StrEnum):
    """Why the towel would not bounce anybody."""

    NONE = auto()
    ELSEWHERE = auto()
    SLACK = auto()
    LET_GO = auto()
    NO_JUMP = auto()


class TrampolineView(ThingView, frozen=True):
    """Its place is where the character comes down, which happens on the tick `until`."""

    state: TrampolineState
    flier: int = 0  # the character's id
    miss: Miss = Miss.NONE  # what would go wrong, were that now
    wants_a_heave: bool = False
    is_last: bool = False  # this flight needs no catching


TRAMPOLINE = Kind(
    "trampoline",
    TrampolineState,
    properties=TrampolineProperties,
    view=TrampolineView,
    done_in=(TrampolineState.DONE,),
    impacts={TrampolineState.HEAVED: 0.4},
)
