from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

RADIUS = 66.0  # px


class MudProperties(Properties, frozen=True, kw_only=True):
    """A heap of mud, in the way until it is sprayed off."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 1.3  # seconds of spray that wash it away
    do: Effects = Effects()  # runs when it is washed away

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", radius=RADIUS, solid="until worked", repeats=False)


class MudState(State):
    DIRTY = auto()
    CLEAN = auto()


class MudView(ThingView, frozen=True):
    state: MudState
    share_left: float = 1.0  # 1 is whole and 0 is gone


MUD = Kind("mud", MudState, properties=MudProperties, view=MudView)
