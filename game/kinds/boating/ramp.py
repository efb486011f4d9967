"""A jump on a `course`."""

from game.content.properties import Distance, Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class RampProperties(Properties, frozen=True, kw_only=True):
    """Throws a boat into the air: further, the faster it comes."""

    height: Distance = 190.0  # px to which it throws the boat


class RampView(ThingView, frozen=True):
    state: Still


RAMP = Kind("ramp", Still, properties=RampProperties, view=RampView)
