"""The pirate, his soap bombs, and the marks where they will land."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, RefersTo
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part
from game.kinds.pests.pest import PestProperties, PestState, PestView


class PirateProperties(PestProperties, frozen=True, kw_only=True):
    """A pirate who weaves ahead of a boat and lobs soap at it. Let his `do` open a door behind `to`."""

    seconds: Annotated[float, Meta(gt=0, le=3600)] = 8.0
    to: Annotated[int, RefersTo(("landmark",))] = 0  # where he can flee no further
    lead: Distance = 520.0  # px that he keeps ahead of the boat
    reload: Annotated[float, Meta(ge=0.5, le=60)] = 1.5  # seconds between two bars of soap

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", repeats=False)


class PirateView(PestView, frozen=True):
    pass


class BombState(State):
    FLYING = auto()


class BombEvent(StrEnum):
    """What it announces besides its changes of state."""

    THROWN = auto()
    BURST = auto()


class BombView(ThingView, frozen=True):
    """A bar of soap that the pirate has thrown."""

    state: BombState
    flown: float = 0.0  # share of the bomb's flight


class BombMarkState(State):
    WARNING = auto()


class BombMarkView(ThingView, frozen=True):
    """Where a bomb will come down."""

    state: BombMarkState
    flown: float = 0.0  # share of the bomb's flight


PIRATE = Kind("pirate", PestState, properties=PirateProperties, view=PirateView)
BOMB = Part("bomb", BombState, view=BombView, events=BombEvent)
BOMB_MARK = Part("bomb_mark", BombMarkState, view=BombMarkView)
