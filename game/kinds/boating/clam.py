"""A switch for a gunner who can wait for the right moment."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Seconds
from game.content.roles import Role
from game.content.tables import Tables
from game.kinds.boating.cannon import CANNON_RANGE
from game.kinds.kind import Kind
from game.kinds.switches.switch import SwitchProperties, SwitchState, SwitchView

CLAM_RADIUS = 46.0


class ClamProperties(SwitchProperties, frozen=True, kw_only=True):
    """A switch that yawns now and then. A squirt into its mouth turns it on, and one on its shell keeps it shut."""

    every: Annotated[float, Meta(ge=2, le=60)] = 3.2  # seconds from one yawn to the next. Each lasts 1.4
    late: Seconds = 0.0  # seconds by which its yawns lag those of other clams
    seconds: Seconds = 0.0  # seconds for which it stays on; 0 is for good
    wakes_within: Distance = 0.0  # px: it yawns only while a boat is this near; 0 is always

    def role(self, tables: Tables) -> Role:
        return Role(reach=2 * CANNON_RANGE, wanted="maybe", radius=CLAM_RADIUS, repeats=bool(self.seconds))


class ClamEvent(StrEnum):
    """What it announces besides its changes of state."""

    YAWNED = auto()
    CLAMPED = auto()


class ClamView(SwitchView, frozen=True):
    gape: float = 0.0  # share of its yawn that is left, or 0 while it is shut
    is_cross: bool = False  # its shell was hit, so it will not yawn for a moment


CLAM = Kind(
    "clam",
    SwitchState,
    properties=ClamProperties,
    view=ClamView,
    events=ClamEvent,
    done_in=(SwitchState.ON,),
    obstacle_in=tuple(SwitchState),
)
