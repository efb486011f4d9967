"""A switch for a duck that has been fired from a cannon."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta

from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.boating.duck_cannon import FLIGHT_RANGE
from game.kinds.boating.swimming import SwimmingProperties
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchState, SwitchView

RING_RADIUS = 76.0


class DiveRingProperties(SwimmingProperties, frozen=True, kw_only=True):
    """A switch that turns on for good when a duck from a `duck_cannon` dives into it."""

    look: Literal["ring", "umbrella"] = "ring"  # what it looks like
    escapes: Annotated[int, Meta(ge=0, le=5)] = 0  # dives that it slips out of first. It swims faster after each

    def role(self, tables: Tables) -> Role:
        return Role(reach=FLIGHT_RANGE, wanted="maybe", repeats=False)


class DiveRingEvent(StrEnum):
    """What it announces besides its changes of state."""

    ESCAPED = auto()


class DiveRingView(SwitchView, frozen=True):
    look: Literal["ring", "umbrella"] = "ring"


DIVE_RING = Kind(
    "dive_ring",
    SwitchState,
    properties=DiveRingProperties,
    view=DiveRingView,
    events=DiveRingEvent,
    done_in=(SwitchState.ON,),
    impacts={SwitchState.ON: 0.5, DiveRingEvent.ESCAPED: 0.3},
)
