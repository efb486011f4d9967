from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.core.command import Player
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part, Still


class LilyPondProperties(Properties, frozen=True, kw_only=True):
    """Fills its open water with up to 400 lilies. One opens in the colour of the last duck to spray it, swim over it
    or pound beside it, and is a point in a [game](games.md) for as long as it is that duck's.
    """

    form = "area"
    spacing: Annotated[float, Meta(ge=90, le=2000)] = 130.0  # px between two lilies
    seconds: Annotated[float, Meta(gt=0, le=60)] = 0.3  # seconds of spray that turn one


class LilyPondView(ThingView, frozen=True):
    state: Still


class LilyState(State):
    BUD = auto()
    DUSTIN = auto()
    DARLENE = auto()


BLOOMS = {Player.DUSTIN: LilyState.DUSTIN, Player.DARLENE: LilyState.DARLENE}


class LilyView(ThingView, frozen=True):
    state: LilyState
    is_guarded: bool = False  # a helper sits on it up to `until`, before which no lily can be turned


LILY_POND = Kind("lily_pond", Still, properties=LilyPondProperties, view=LilyPondView)
LILY = Part("lily", LilyState, view=LilyView)
