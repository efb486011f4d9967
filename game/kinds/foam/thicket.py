"""A thicket of foam, and the tufts that it is made of."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta

from game.content.properties import Distance, Properties, Seconds
from game.content.roles import Role
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.kind import Kind, Part, Still

MeltTime = Annotated[float, Meta(gt=0, le=3600)]


class ThicketProperties(Properties, frozen=True, kw_only=True):
    """A hedge of foam, too high for any jump, that melts where it is sprayed."""

    form = "area"
    seconds: MeltTime = 0.3  # seconds of spray that melt one tuft
    regrows: Seconds = 0.0  # seconds after which a melted tuft grows back, though never on a duck; 0 is never
    bottom: Distance = 0.0  # px of room under it. Above 0 it is a cloud, which ducks swim under

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", solid="no" if self.bottom else "until worked")


class ThicketView(ThingView, frozen=True):
    state: Still


class TuftState(State):
    WHOLE = auto()
    THIN = auto()
    GONE = auto()


class TuftEvent(StrEnum):
    """What it announces besides its changes of state."""

    GROWING = auto()


class TuftView(ThingView, frozen=True):
    """One tuft of a thicket."""

    state: TuftState
    share_left: float = 1.0  # 1 is whole and 0 is gone
    flavour: Literal["berry", "mint"] = "mint"  # berry grows back, and mint does not
    is_cloud: bool = False  # there is room under it


THICKET = Kind("thicket", Still, properties=ThicketProperties, view=ThicketView, is_scrubbed=True)
TUFT = Part("tuft", TuftState, view=TuftView, events=TuftEvent)
