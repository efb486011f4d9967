"""A lump of mud on a pole, which a jet reaches only when the water is level with it."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Height, Properties, RefersTo, Seconds, Speed
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

LEVEL_WITHIN = 32.0  # px between the water and a clog that a jet can wash


class ClogProperties(Properties, frozen=True, kw_only=True):
    """Mud on a pole, which washes off only while a `plug` keeps the water level with it. It ties a `castaway` down."""

    height: Height = 90.0  # px: the level of the water at which it can first be washed
    low: Height = -90.0  # px: the lowest that it slides to
    high: Height = 100.0  # px: the highest that it slides to
    slips: Annotated[int, Meta(ge=0, le=20)] = 0  # how many times it slides to another height as it is washed
    creeps: Speed = 0.0  # px/s at which it creeps up and down the pole all the time
    seconds: Annotated[float, Meta(gt=0, le=3600)] = 4.0  # seconds of spray that wash it off
    spits: Seconds = 0.0  # seconds between two lumps of mud, which it spits at a duck that holds no plug; 0 is never
    leaps_from: Annotated[int, RefersTo(("clog",))] = 0  # as it appears, its mud leaps across from that one
    do: Effects = Effects()  # runs when it is washed off

    def __post_init__(self) -> None:
        if not self.low <= self.height <= self.high:
            raise ValueError('property "height" must be from "low" to "high".')

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", wanted="maybe", repeats=False)


class ClogState(State):
    LEAPING = auto()
    STUCK = auto()
    SLIPPING = auto()
    WASHED = auto()


class ClogView(ThingView, frozen=True):
    state: ClogState
    above: float = 0.0  # px from the water up to the mud; below 0 it is under water
    pole: float = 0.0  # px of the pole that stand out of the water
    share_left: float = 1.0  # 1 is whole and 0 is gone

    @property
    def is_level(self) -> bool:
        return self.state == ClogState.STUCK and abs(self.above) <= LEVEL_WITHIN


CLOG = Kind(
    "clog",
    ClogState,
    properties=ClogProperties,
    view=ClogView,
    done_in=(ClogState.WASHED,),
    obstacle_in=(ClogState.LEAPING, ClogState.STUCK, ClogState.SLIPPING),
    impacts={ClogState.WASHED: 0.4},
)
