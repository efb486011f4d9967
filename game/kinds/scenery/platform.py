"""The properties of a `platform` are in `content`, because loading a map depends on them."""

from game.content.maps.basic_classes import PlatformProperties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class PlatformView(ThingView, frozen=True):
    """Only one that has a `when` is in a Frame, and only while that holds."""

    state: Still


PLATFORM = Kind("platform", Still, properties=PlatformProperties, view=PlatformView)
