"""A place where the soap gets away, and has to be sprayed along."""

from enum import StrEnum, auto
from typing import Annotated

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class SkidProperties(Properties, frozen=True, kw_only=True):
    """A `cargo` that is carried near this spot shoots out of the duck's grip and lands here. Until it is at `to`, it
    cannot be picked up, and each jet pushes it away. Any wall or top turns it back. It happens once.
    """

    reach: Distance = 400.0  # px within which the cargo gets away
    to: Annotated[int, RefersTo(("landmark",))] = 0  # where it can be picked up again. Keep this out of hot water
    slips: Effects = Effects()  # runs each time that it gets away
    do: Effects = Effects()  # runs when it is at `to`

    def role(self, tables: Tables) -> Role:
        return Role(reach=self.reach, takes="cargo")


class SkidState(State):
    WAITING = auto()
    FLYING = auto()
    SLIDING = auto()
    OVER = auto()


class SkidEvent(StrEnum):
    BUMPED = auto()


class SkidView(ThingView, frozen=True):
    """Its place is the soap's, while that flies or slides."""

    state: SkidState
    vx: float = 0.0
    vy: float = 0.0


SKID = Kind("skid", SkidState, properties=SkidProperties, view=SkidView, events=SkidEvent, done_in=(SkidState.OVER,))
