"""A great bar of soap that one duck rides, while the other moves the water."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Pace, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Button
from game.core.frame import State, ThingView
from game.core.i18n import phrase
from game.kinds.kind import Kind
from game.kinds.traits import Ride, ThingNotice


class SoapSledProperties(Properties, frozen=True, kw_only=True):
    """A slippery bar of soap for one duck to steer. It crosses hot water, but melts there, and then starts again from
    the last cool water.
    """

    to: Annotated[int, RefersTo(("landmark",))] = 0  # near this the ride ends for good
    speed: Pace = 290.0  # px/s at its fastest
    melts: Annotated[float, Meta(ge=1, le=3600)] = 28.0  # seconds that it lasts in hot water
    boarded: Effects = Effects()  # runs when it is first ridden
    do: Effects = Effects()  # runs when it arrives

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", wanted="maybe", repeats=False)


class SoapSledState(State):
    RESTING = auto()
    RIDDEN = auto()
    MELTED = auto()
    ARRIVED = auto()


class SoapSledEvent(StrEnum):
    """What it announces besides its changes of state."""

    BUMPED = auto()
    CLEARED = auto()


class SoapSledView(ThingView, frozen=True):
    state: SoapSledState
    share_left: float = 1.0  # 1 is whole and 0 is melted
    ahead: int = 0  # the id of the nearest hurdle that it has yet to pass


SOAP_SLED = Kind(
    "soap_sled",
    SoapSledState,
    properties=SoapSledProperties,
    view=SoapSledView,
    events=SoapSledEvent,
    left_by=Button.QUACK,
    ride=Ride((SoapSledState.RIDDEN, SoapSledState.MELTED)),
    done_in=(SoapSledState.RIDDEN, SoapSledState.ARRIVED),
    notices={SoapSledState.MELTED: ThingNotice("flag", lambda frame: phrase("Too hot! The soap melted"))},
    impacts={SoapSledEvent.BUMPED: 0.2},
)
