from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, RefersTo
from game.core.command import Player
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class CrownProperties(Properties, frozen=True, kw_only=True):
    """The first duck to stand here wears it, and scores in a [game](games.md) until it leaves or is thrown off."""

    rides: Annotated[int, RefersTo(("moving_platform",))] = 0  # its place is the top of this
    radius: Annotated[float, Meta(ge=40, le=2000)] = 140.0  # px that its place reaches
    seconds: Annotated[float, Meta(ge=0.1, le=3600)] = 1.0  # seconds of wearing it for each point


class CrownEvent(StrEnum):
    TAKEN = auto()
    LOST = auto()
    SCORED = auto()


class CrownView(ThingView, frozen=True):
    state: Still
    wearer: Player | None = None


CROWN = Kind("crown", Still, properties=CrownProperties, view=CrownView, events=CrownEvent)
