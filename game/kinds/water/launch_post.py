"""A post that shows whether a launch would reach a top, with the water as it is."""

from game.content.properties import Height, Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class LaunchPostProperties(Properties, frozen=True, kw_only=True):
    """A floating post, as tall as a launch. Stand it before a platform whose stripes the tide makes untrue. Arrows fill
    the gap between its tip and that top, until the water has lifted it enough.
    """

    top: Height = 370.0  # px: the top that is to be reached


class LaunchPostView(ThingView, frozen=True):
    state: Still
    above: float = 0.0  # px from the water up to that top


LAUNCH_POST = Kind("launch_post", Still, properties=LaunchPostProperties, view=LaunchPostView)
