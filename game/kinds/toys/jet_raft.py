"""A raft for both ducks, which the recoil of their jets drives."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.properties import Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind
from game.kinds.traits import Ride

RADIUS, DECK = 84.0, 26.0  # px
THRUST = 150.0  # px/s² from one jet
DRAG = 1.1  # share of its speed through the water that it loses each second


class JetRaftProperties(Properties, frozen=True, kw_only=True):
    """A raft that casts off once both ducks stand on it. Each jet pushes it the opposite way. One jet makes 135 px/s
    and two make 270, so a `current` between those takes both.
    """

    to: Annotated[int, RefersTo(("landmark",))] = 0  # on dry ground. The ducks hop off there once the raft is near it
    needs: Conditions = Conditions()  # it stays tied up until these hold
    do: Effects = Effects()  # runs when it lands

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="touch", needs=self.needs, radius=RADIUS, top=DECK, drifts=True, to=self.to)


class JetRaftState(State):
    WAITING = auto()
    SAILING = auto()
    LANDING = auto()
    LANDED = auto()


class JetRaftEvent(StrEnum):
    BUMPED = auto()


class JetRaftView(ThingView, frozen=True):
    state: JetRaftState
    vx: float = 0.0
    vy: float = 0.0


JET_RAFT = Kind(
    "jet_raft",
    JetRaftState,
    properties=JetRaftProperties,
    view=JetRaftView,
    events=JetRaftEvent,
    can_be_stood_on=True,
    ride=Ride((JetRaftState.SAILING, JetRaftState.LANDING), shares_camera=True),
    done_in=(JetRaftState.SAILING, JetRaftState.LANDING, JetRaftState.LANDED),
    impacts={JetRaftEvent.BUMPED: 0.25},
)
