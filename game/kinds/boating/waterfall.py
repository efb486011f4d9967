"""A drop in a `course`."""

from game.content.properties import Distance, Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class WaterfallProperties(Properties, frozen=True, kw_only=True):
    """A fall from its top edge to its bottom edge, whose splash throws a boat to the next landing."""

    form = "area"
    throw: Distance = 380.0  # px of height to which the splash throws the boat


class WaterfallView(ThingView, frozen=True):
    state: Still


WATERFALL = Kind("waterfall", Still, properties=WaterfallProperties, view=WaterfallView)
