"""The plug, with which a duck sets the water's level."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Height, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.command import Button
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class PlugProperties(Properties, frozen=True, kw_only=True):
    """A duck holds its chain, and moves the water with the stick. Let go, the water returns to where it started."""

    low: Height = -100.0  # px: the lowest level of the water, 0 or less
    high: Height = 110.0  # px: the highest level of the water, 0 or more
    speed: Annotated[float, Meta(gt=0, le=300)] = 95.0  # px/s at which the water rises and falls
    do: Effects = Effects()  # runs when it is first held

    def __post_init__(self) -> None:
        if not self.low <= 0 <= self.high:
            raise ValueError('property "low" must be 0 or less, and "high" 0 or more.')

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="standing", radius=44, solid="yes", water_levels=(self.low, self.high), repeats=False)


class PlugState(State):
    SLACK = auto()
    HELD = auto()
    FILLING = auto()
    DRAINING = auto()
    SETTLING = auto()


class PlugView(ThingView, frozen=True):
    state: PlugState
    level: float = 0.0  # of the water, from 0 at its lowest to 1 at its highest

    @property
    def loudness(self) -> float:
        return self.level


PLUG = Kind(
    "plug", PlugState, properties=PlugProperties, view=PlugView, left_by=Button.QUACK, obstacle_in=tuple(PlugState)
)
