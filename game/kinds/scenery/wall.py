"""The properties of a `wall` are in `content`, because loading a map depends on them."""

from game.content.maps.basic_classes import WallProperties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class WallView(ThingView, frozen=True):
    """Only one that has a `when` is in a Frame, and only while that holds."""

    state: Still


WALL = Kind("wall", Still, properties=WallProperties, view=WallView)
