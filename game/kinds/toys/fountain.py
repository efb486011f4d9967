from enum import auto

from game.core.frame import State, ThingView
from game.kinds.kind import Kind
from game.kinds.scenery.line import LineProperties


class FountainProperties(LineProperties, frozen=True, kw_only=True):
    """A row of jets along this line, which throws back any duck that is not rolling."""


class FountainState(State):
    STILL = auto()
    SPLASHING = auto()


class FountainView(ThingView, frozen=True):
    state: FountainState


FOUNTAIN = Kind("fountain", FountainState, properties=FountainProperties, view=FountainView)
