"""A duckling who is safe at home, and plays."""

from enum import auto
from typing import Annotated, Literal

from msgspec import Meta

from game.content.properties import Distance, Properties
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class PlaymateProperties(Properties, frozen=True, kw_only=True):
    """A duckling at play around this point. It follows nobody, is not counted, and passes through what is solid."""

    most = 200
    plays: Literal["tag", "ring", "bounce", "nap"] = "tag"  # a figure of eight, a skipping ring, hops, or sleep
    radius: Distance = 120.0  # px that it strays
    behind: Annotated[float, Meta(ge=0, le=1)] = 0.0  # share of a lap, so that several at one point play together


class PlaymateState(State):
    RUNNING = auto()
    HOPPING = auto()
    ASLEEP = auto()


class PlaymateView(ThingView, frozen=True):
    state: PlaymateState


PLAYMATE = Kind("playmate", PlaymateState, properties=PlaymateProperties, view=PlaymateView, comes_in_flocks=True)
