"""A hoop, and the great bubble that is blown in it."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, RefersTo, Speed
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part
from game.kinds.traits import Ride

RADIUS = 165.0  # px
INSIDE = 135.0  # px from the middle of a hoop, within which its bubble can swell
PATCHES = 2  # pricks that it survives


class HoopProperties(Properties, frozen=True, kw_only=True):
    """A hoop in which the wand blows up one great bubble, for both ducks to steer to a landmark.

    The two sticks are averaged, and bubbles that are aimed at nothing refill it. It bursts at the third prick, or with
    no air. The pair then goes back to its checkpoint, and finds the bubble full: there if it was reached in flight, and
    otherwise in the hoop. Each checkpoint mends the pricks.
    """

    to: Annotated[int, RefersTo(("landmark",))] = 0  # the bubble lands near this. With none, it flies until it bursts
    soapy: Conditions = Conditions()  # it takes bubbles only while these hold
    bubbles: Annotated[int, Meta(ge=1, le=100)] = 6  # how many full bubbles fill it
    # px/s at which the bubble rolls about as it swells. Outside the hoop it leaks, until spray pushes it back in
    rolls: Annotated[float, Meta(ge=0, le=150)] = 0.0
    lift: Distance = 220.0  # px to which it lifts the ducks
    seconds: Annotated[float, Meta(ge=1, le=3600)] = 7.0  # seconds that it lasts with nobody blowing
    speed: Speed = 200.0  # px/s with both sticks pushed the same way
    whole: Conditions = Conditions()  # once these cease to hold, it splits into one of the wand's bubbles for each duck
    filled: Effects = Effects()  # runs each time it is full
    do: Effects = Effects()  # runs when it lands

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=RADIUS, needs=self.soapy, to=self.to, lift=self.lift, roam=100_000)


class HoopState(State):
    DRY = auto()
    SOAPY = auto()
    FULL = auto()
    FLYING = auto()


class HoopView(ThingView, frozen=True):
    state: HoopState


def swollen_size(air: float) -> float:
    """Returns the share of RADIUS to which a bubble in the hoop has swollen."""
    return 0.4 + 0.6 * air


class GreatBubbleState(State):
    SWELLING = auto()
    LEAKING = auto()
    WAITING = auto()
    FLYING = auto()
    BLOWN = auto()


class GreatBubbleEvent(StrEnum):
    """What it announces besides its changes of state."""

    LANDED = auto()
    BURST = auto()
    PRICKED = auto()
    SPLIT = auto()
    ESCAPED = auto()


class GreatBubbleView(ThingView, frozen=True):
    """The hoop's bubble. It is blown for a moment after a duck has refilled it from inside."""

    state: GreatBubbleState
    air: float = 0.0  # 1 is full, and at 0 it bursts
    patches: int = 0  # pricks that it has survived


HOOP = Kind(
    "hoop",
    HoopState,
    properties=HoopProperties,
    view=HoopView,
    ride=Ride((HoopState.FLYING,), shares_camera=True),
    done_in=(HoopState.FLYING,),
)
GREAT_BUBBLE = Part(
    "great_bubble",
    GreatBubbleState,
    view=GreatBubbleView,
    events=GreatBubbleEvent,
    impacts={GreatBubbleEvent.PRICKED: 0.4},
)
