from enum import auto
from typing import Annotated

from game.content.properties import Distance, KeyOf, Properties
from game.content.roles import Role
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.frame import State, ThingView
from game.kinds.foam.thicket import MeltTime
from game.kinds.kind import Kind


class SculptureProperties(Properties, frozen=True, kw_only=True):
    """A prop of foam, in the way until it is sprayed down."""

    look: Annotated[str, KeyOf("props")] = "swan"  # which prop it is
    melts: Conditions = Conditions()  # until these hold, spray runs off it
    seconds: MeltTime = 4.0  # seconds of spray that melt it
    from_height: Distance = 0.0  # px above its foot that a duck must be, for its spray to melt it
    do: Effects = Effects()  # runs when it has melted

    def role(self, tables: Tables) -> Role:
        return Role(worked_by="spray", needs=self.melts, radius=tables.props[self.look].radius, solid="until worked")


class SculptureState(State):
    WHOLE = auto()
    MELTED = auto()


class SculptureView(ThingView, frozen=True):
    state: SculptureState
    share_left: float = 1.0  # 1 is whole and 0 is gone
    look: str = ""  # a key of Tables.props


SCULPTURE = Kind(
    "sculpture",
    SculptureState,
    properties=SculptureProperties,
    view=SculptureView,
    obstacle_in=(SculptureState.WHOLE,),
    is_scrubbed=True,
)
