from game.content.properties import Distance, Speed
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still
from game.kinds.scenery.line import LineProperties


class SlideProperties(LineProperties, frozen=True, kw_only=True):
    """Running suds that carry a duck along this line, wherever it lies on soap."""

    width: Distance = 320.0  # px across the suds
    speed: Speed = 280.0  # px/s that it adds to the duck's own speed


class SlideView(ThingView, frozen=True):
    state: Still


SLIDE = Kind("slide", Still, properties=SlideProperties, view=SlideView)
