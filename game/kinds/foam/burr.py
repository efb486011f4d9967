"""A hazard that goes after bubbles, and that a bubble can catch."""

from enum import auto

from game.content.properties import Distance, Properties, Seconds, Speed
from game.core.frame import State, ThingView
from game.kinds.kind import Kind

HOVER = 240.0  # px above the ground at which it rests


class BurrProperties(Properties, frozen=True, kw_only=True):
    """A prickly seed that flies at any bubble with someone in it, and pops it. An empty bubble carries it off."""

    sees: Distance = 560.0  # px from its place within which it notices a bubble
    speed: Speed = 120.0  # px/s at which it flies
    returns: Seconds = 12.0  # seconds after which one that has gone is back in its place


class BurrState(State):
    RESTING = auto()
    BRISTLING = auto()
    CHASING = auto()
    CAUGHT = auto()
    GONE = auto()


class BurrView(ThingView, frozen=True):
    state: BurrState


ROUSED = (BurrState.BRISTLING, BurrState.CHASING)
AT_LARGE = (BurrState.RESTING, *ROUSED)

BURR = Kind("burr", BurrState, properties=BurrProperties, view=BurrView)
