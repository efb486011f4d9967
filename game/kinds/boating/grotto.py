"""A place where ducks catch the giggles from jellyfish, and the glow of a duck that has them."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.core.command import Player
from game.core.frame import ThingView
from game.kinds.kind import Kind, Part, Still

TICKLING = 165.0  # px within which a giggle passes to or from a duck


class GrottoProperties(Properties, frozen=True, kw_only=True):
    """Here a duck catches a giggle from a `jelly` or its partner within 165 px, once, and can pass it on."""

    form = "area"
    seconds: Annotated[float, Meta(ge=0.5, le=60)] = 2.4  # seconds for which a duck giggles


class GiggleEvent(StrEnum):
    """What it announces besides its changes of state."""

    CAUGHT = auto()
    FADED = auto()


class GiggleView(ThingView, frozen=True):
    """The glow round a giggling duck, which lasts from `since` to `until`."""

    state: Still
    player: Player = Player.DUSTIN


GROTTO = Kind("grotto", Still, properties=GrottoProperties)
GIGGLE = Part("giggle", Still, view=GiggleView, events=GiggleEvent)
