"""A brush that scrubs Dozer while a duck's jet spins it."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, Speed
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

SCRUBS_WITHIN = 200.0  # px from a brush to the middle of Dozer


class ScrubberProperties(Properties, frozen=True, kw_only=True):
    """A brush that spins in spray, and then scrubs a `castaway` who has been towed to it. Show one at a time."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 3.5  # seconds of scrubbing that it takes
    circles: Speed = 0.0  # px/s at which the drain carries it round
    do: Effects = Effects()  # runs when it has done its share

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", wanted="maybe", repeats=False)


class ScrubberState(State):
    STILL = auto()
    SPINNING = auto()
    SCRUBBING = auto()
    DONE = auto()


class ScrubberView(ThingView, frozen=True):
    state: ScrubberState
    share_left: float = 1.0  # of its work


SCRUBBER = Kind(
    "scrubber",
    ScrubberState,
    properties=ScrubberProperties,
    view=ScrubberView,
    done_in=(ScrubberState.DONE,),
    impacts={ScrubberState.DONE: 0.4},
)
