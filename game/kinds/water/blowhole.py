"""A little drain that gulps while the water falls, and burps a duck into the air when it rises again."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties, RefersTo
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

BLOWHOLE_RADIUS = 90.0  # px
_STEERED = 300.0  # px that a duck gets across while it is in the air


class BlowholeProperties(Properties, frozen=True, kw_only=True):
    """Gulps while a `plug` lets the water out. When the water rises again it burps, and throws whoever is on it. The
    longer the gulp, the higher the throw.
    """

    throws: Distance = 500.0  # px that it throws a duck after a full gulp
    gulps: Annotated[float, Meta(ge=10, le=1000)] = 95.0  # px that the water must fall for a full gulp
    to: Annotated[int, RefersTo(("landmark",))] = 0  # it glides there and back
    seconds: Annotated[float, Meta(ge=0.5, le=3600)] = 3.0  # seconds that it takes each way
    roams: Conditions = Conditions()  # it glides only while these hold
    do: Effects = Effects()  # runs each time that it throws a duck

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", reach=BLOWHOLE_RADIUS, lift=max(0.0, self.throws - self.gulps), roam=_STEERED)


class BlowholeState(State):
    RESTING = auto()
    GULPING = auto()
    FULL = auto()
    BURPING = auto()


class BlowholeView(ThingView, frozen=True):
    state: BlowholeState
    throw: float = 0.0  # px that a burp would throw a duck now


BLOWHOLE = Kind(
    "blowhole",
    BlowholeState,
    properties=BlowholeProperties,
    view=BlowholeView,
    impacts={BlowholeState.BURPING: 0.4},
)
