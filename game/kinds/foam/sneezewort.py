"""A flower that one duck tickles, and the other corks with a bubble."""

from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import Distance, Properties
from game.content.roles import Role
from game.content.rules import Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

STALK_RADIUS, FACE_HEIGHT = 34.0, 120.0  # px


class SneezewortProperties(Properties, frozen=True, kw_only=True):
    """A flower that spray tickles. It gasps the foam round it in, then sneezes the ducks away and pink foam back.

    If a big bubble gets into its open mouth first, it sneezes itself away, and the wand over to the other duck.
    """

    seconds: Annotated[float, Meta(ge=0.5, le=3600)] = 2.5  # seconds for which its mouth is open before it sneezes
    clears: Distance = 300.0  # px within which its last sneeze blows thickets away for good
    do: Effects = Effects()  # runs as it flies off

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", radius=STALK_RADIUS, solid="until worked", repeats=False)


class SneezewortState(State):
    DOZING = auto()
    GAPING = auto()
    SNEEZING = auto()
    CORKED = auto()
    FLYING = auto()
    GONE = auto()


class SneezewortView(ThingView, frozen=True):
    state: SneezewortState
    tickle: float = 0.0  # at 1 it opens its mouth


UNCORKED = (SneezewortState.DOZING, SneezewortState.GAPING, SneezewortState.SNEEZING)
ROOTED = (*UNCORKED, SneezewortState.CORKED)

SNEEZEWORT = Kind(
    "sneezewort",
    SneezewortState,
    properties=SneezewortProperties,
    view=SneezewortView,
    done_in=(SneezewortState.FLYING, SneezewortState.GONE),
    impacts={SneezewortState.SNEEZING: 0.4, SneezewortState.FLYING: 0.6},
    obstacle_in=ROOTED,
)
