"""Declares the class `gloom`."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still


class GloomProperties(Properties, frozen=True, kw_only=True):
    """Darkness, in which only the ducks, a cannon's lamp and lit targets show the way."""

    form = "area"
    darkness: Annotated[float, Meta(gt=0, le=1)] = 1.0


class GloomView(ThingView, frozen=True):
    state: Still
    darkness: float = 1.0  # from 0 to 1


GLOOM = Kind("gloom", Still, properties=GloomProperties, view=GloomView)
