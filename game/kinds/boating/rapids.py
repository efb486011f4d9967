"""A stretch of a `course` that has its own speed."""

from game.content.properties import Pace, Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class RapidsProperties(Properties, frozen=True, kw_only=True):
    """White water, in which a boat runs at another speed."""

    form = "area"
    speed: Pace = 430.0  # px/s at which the boat runs here


class RapidsView(ThingView, frozen=True):
    state: Still


RAPIDS = Kind("rapids", Still, properties=RapidsProperties, view=RapidsView)
