"""An area of darkness. Each look says what light its kind gives off."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class GloomProperties(Properties, frozen=True, kw_only=True):
    """Darkness, lit by the ducks, whoever speaks, a cannon's lamp, targets that are on, and props with a `glow`.

    If its `when` comes to hold during play, it falls over 4 seconds.
    """

    form = "area"
    darkness: Annotated[float, Meta(gt=0, le=1)] = 1.0  # how dark it is, where 1 is the darkest


class GloomView(ThingView, frozen=True):
    state: Still
    darkness: float = 1.0  # from 0 to 1


GLOOM = Kind("gloom", Still, properties=GloomProperties, view=GloomView)
