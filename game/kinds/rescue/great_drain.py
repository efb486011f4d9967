"""The great drain, and the mud that it spits."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Seconds
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part, Still
from game.kinds.water.whirlpool import WhirlpoolProperties

SPLAT_RADIUS = 100.0  # px


class GreatDrainProperties(WhirlpoolProperties, frozen=True, kw_only=True):
    """A whirlpool round a plughole, which spits mud at each duck in turn. The mud also pops a bubble."""

    spits: Seconds = 0.0  # seconds between two lumps of mud; 0 is never
    warning: Annotated[float, Meta(ge=0.5, le=10)] = 1.5  # seconds for which a lump is in the air
    ball: bool = True  # Dozer's ball is wedged in it


class GreatDrainView(ThingView, frozen=True):
    state: Still
    eye: float = 0.0  # px of radius that knock a duck out
    swirl: float = 0.0  # px/s
    has_ball: bool = True


class MudLumpState(State):
    FLYING = auto()


class MudLumpEvent(StrEnum):
    """What it announces besides its changes of state."""

    SPLAT = auto()


class MudLumpView(ThingView, frozen=True):
    """A lump of mud in the air. It comes down on the tick `until`."""

    state: MudLumpState


GREAT_DRAIN = Kind("great_drain", Still, properties=GreatDrainProperties, view=GreatDrainView, moves_water=True)
MUD_LUMP = Part("mud_lump", MudLumpState, view=MudLumpView, events=MudLumpEvent, impacts={MudLumpEvent.SPLAT: 0.2})
