"""A chain on which both ducks and Dozer heave, to pull his ball out of the drain."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Button
from game.core.frame import State, ThingView
from game.core.i18n import phrase
from game.kinds.dog.dog import MUSIC
from game.kinds.kind import Kind
from game.kinds.traits import Advice, Foe, Ride

ON_THE_MARK = 0.09  # radians between the chain and its mark


class TugOfWarProperties(Properties, frozen=True, kw_only=True):
    """The handle of a chain that runs from Dozer's ball to Dozer. Both ducks take hold, swing the chain onto a mark
    with their two sticks, and press Jump together on the count of three.
    """

    ball: Annotated[int, RefersTo(("landmark",))]  # where the ball is stuck
    heaves: Annotated[int, Meta(ge=1, le=20)] = 4  # how many heaves free it
    do: Effects = Effects()  # runs when it comes free

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", wanted="maybe", repeats=False)


class TugOfWarState(State):
    SLACK = auto()
    SWINGING = auto()
    COUNTING = auto()
    HEAVING = auto()
    HEAVED = auto()
    SLIPPED = auto()
    WON = auto()


class TugOfWarEvent(StrEnum):
    """What it announces besides its changes of state."""

    COUNTED = auto()


class TugOfWarView(ThingView, frozen=True):
    """Its angle is that of the chain, from the ball."""

    state: TugOfWarState
    mark: float = 0.0  # the angle from which the next heave must come
    loose: float = 0.0  # rises to 1 as the ball comes out
    was_early: bool = False  # the last slip came of a press before the count was over


_ADVICE = {
    TugOfWarState.SWINGING: phrase("{move} Both swing the chain to the gold ring"),
    TugOfWarState.COUNTING: phrase("Both press {jump} as the ring closes"),
    TugOfWarState.HEAVING: phrase("{jump} Pull!"),
    TugOfWarState.HEAVED: phrase("It moved!"),
    TugOfWarState.SLIPPED: phrase("It takes two. Both press {jump} on three"),
}
_TOO_SOON = phrase("Too soon! Wait for the ring to close")


def _advice(tug: TugOfWarView) -> Advice:
    is_early = tug.state == TugOfWarState.SLIPPED and tug.was_early
    text = _TOO_SOON if is_early else _ADVICE.get(tug.state, _ADVICE[TugOfWarState.SWINGING])
    return text, text


TUG_OF_WAR = Kind(
    "tug_of_war",
    TugOfWarState,
    properties=TugOfWarProperties,
    view=TugOfWarView,
    events=TugOfWarEvent,
    left_by=Button.QUACK,
    ride=Ride(tuple(TugOfWarState), "paddle", 14, shares_camera=True),
    foe=Foe(MUSIC, _advice, hunts=False),
    impacts={TugOfWarState.HEAVED: 0.7, TugOfWarState.WON: 1.0},
)
