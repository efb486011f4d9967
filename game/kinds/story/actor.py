from enum import auto
from typing import Annotated

from msgspec import Meta

from game.content.properties import KeyOf, Properties
from game.core.frame import State, ThingView
from game.kinds.kind import Kind


class ActorProperties(Properties, frozen=True, kw_only=True):
    """A character or a prop for [scenes](scenes.md). It is never solid, and stays as a scene leaves it. The object's
    name is its speaker tag.
    """

    look: Annotated[str, KeyOf("costumes")] = "duckling"  # who or what it is
    shown: bool = False  # whether it is seen before a cue shows it
    pose: str = ""  # what it holds until a cue gives it another
    mud: Annotated[float, Meta(ge=0, le=1)] = 0.0  # how much of it is on a model that can be muddy


class ActorState(State):
    HIDDEN = auto()
    SHOWN = auto()


class ActorView(ThingView, frozen=True):
    state: ActorState
    look: str = ""  # a key of Tables.costumes
    pose: str = ""
    mud: float = 0.0


ACTOR = Kind("actor", ActorState, properties=ActorProperties, view=ActorView, speaks_in=tuple(ActorState))
