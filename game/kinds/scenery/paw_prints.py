from game.core.frame import ThingView
from game.kinds.kind import Kind, Still
from game.kinds.scenery.line import LineProperties


class PawPrintsProperties(LineProperties, frozen=True, kw_only=True):
    """A trail of muddy prints, which is only to be looked at."""


class PawPrintsView(ThingView, frozen=True):
    state: Still


PAW_PRINTS = Kind("paw_prints", Still, properties=PawPrintsProperties, view=PawPrintsView)
