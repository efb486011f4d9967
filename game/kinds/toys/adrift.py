"""Declares what all things that drift on the water have in common."""

from enum import auto

from game.content.properties import Properties, Seconds
from game.core.frame import State, ThingView


class AdriftProperties(Properties, frozen=True, kw_only=True):
    returns: Seconds = 0.0  # seconds of lying away from home with nobody on it, after which it goes home; 0 is never


class AdriftState(State):
    """It is HOME for a moment after it has come back. Only a sponge swells and shrinks."""

    AFLOAT = auto()
    HOME = auto()
    MOORED = auto()
    SWELLING = auto()
    SHRINKING = auto()


class AdriftView(ThingView, frozen=True):
    state: AdriftState
    look: str = ""  # a key of Tables.floats
