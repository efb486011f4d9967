"""The bubble wand, and the bubbles that it blows."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Speed
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part
from game.kinds.toys.tool import ToolProperties, ToolState
from game.kinds.traits import Ride

SWELLING_TIME = 0.7  # s until the bubble on the wand is full
BURSTS_AT = 2.7  # times as long, until it pops


class WandProperties(ToolProperties, frozen=True, kw_only=True):
    """A tool that blows bubbles, in place of the spray, for the partner or a lost duckling to ride.

    Holding Spray swells a bubble, and letting go sends it. A full one flies furthest and brings the most air, and one
    that is held too long pops. A rider floats until it jumps or its bubble runs out. Interact hands the wand over, or
    tosses it across hot water or to another height.
    """

    # px over which a bubble finds its rider, or the wand is tossed
    range: Annotated[float, Meta(ge=100, le=700)] = 580.0
    lift: Distance = 230.0  # px that a rider floats above the ground that it left
    seconds: Annotated[float, Meta(ge=1, le=3600)] = 5.0  # seconds that a ride lasts with no new bubble
    speed: Speed = 180.0  # px/s at which the rider steers
    # while these hold, a rider can neither catch the wand nor blow. Otherwise both ducks can fly, by taking turns
    grounded: Conditions = Conditions()
    lifted: Effects = Effects()  # runs each time a bubble lifts a duck

    def role(self, tables: Tables) -> Role:
        # Bubbles top each other up, so a ride goes wherever the holder can follow.
        return Role(worked_by="standing", wanted="maybe", is_carried=True, lift=self.lift, roam=100_000)


class WandEvent(StrEnum):
    """What it announces besides its changes of state."""

    PASSED = auto()
    SWELLING = auto()
    FULL = auto()
    OVERBLOWN = auto()


class WandView(ThingView, frozen=True):
    state: ToolState
    toss: float = 0.0  # falls from 1 to 0 as it flies from one duck to the other
    swell: float = 0.0  # of the bubble on it: 1 is full, and at BURSTS_AT it pops
    mark: tuple[float, float, float] | None = None  # where that bubble would go
    seeks: int | None = None  # what it is aimed at: a thing's id, or 0 for the other duck
    is_blocked: bool = False  # the mark is where a thistle would pop it


class BubbleState(State):
    EMPTY = auto()
    RIDDEN = auto()
    LADEN = auto()


class BubbleEvent(StrEnum):
    """What it announces besides its changes of state."""

    TOPPED_UP = auto()
    SWALLOWED = auto()
    BURST = auto()


class BubbleView(ThingView, frozen=True):
    """A bubble from the wand. It bursts on the tick `until`."""

    state: BubbleState
    air: float = 1.0  # share of a full bubble's
    may_land: bool = False  # it has a rider, who would come down somewhere safe


_RIDE = Ride(tuple(ToolState), shares_camera=True)

WAND = Kind("wand", ToolState, properties=WandProperties, view=WandView, events=WandEvent, ride=_RIDE)
BUBBLE = Part("bubble", BubbleState, view=BubbleView, events=BubbleEvent)
