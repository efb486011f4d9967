"""A tank of the pair's catches."""

from game.content.properties import Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class AquariumProperties(Properties, frozen=True, kw_only=True):
    """A tank, 400 px wide, with each fish that is in the album or whose variable `caught_KEY` is above 0."""


class AquariumView(ThingView, frozen=True):
    state: Still
    fish: tuple[str, ...] = ()  # keys of Tables.fish


AQUARIUM = Kind("aquarium", Still, properties=AquariumProperties, view=AquariumView)
