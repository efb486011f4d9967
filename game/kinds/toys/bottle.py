"""A bottle of shampoo, which the second fight with Dozer needs."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, Seconds
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class BottleProperties(Properties, frozen=True, kw_only=True):
    """Tipped over by spray or a pound, it spills shampoo that trips a running Dozer once. It then rights itself."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 0.5  # seconds of spray that tip it
    lasts: Seconds = 15.0  # seconds after which the spill dries
    do: Effects = Effects()  # runs each time it is tipped

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray")


class BottleState(State):
    UPRIGHT = auto()
    SPILT = auto()
    EMPTY = auto()


class BottleView(ThingView, frozen=True):
    state: BottleState
    lean: float = 0.0  # 1 tips it over


BOTTLE = Kind("bottle", BottleState, properties=BottleProperties, view=BottleView, obstacle_in=(BottleState.UPRIGHT,))
