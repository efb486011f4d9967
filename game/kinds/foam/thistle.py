"""A hazard for the bubbles of a `wand`."""

from typing import Annotated

from msgspec import Meta

from game.content.properties import Properties, RefersTo
from game.core.frame import ThingView
from game.kinds.kind import Kind, Still

HEAD_HEIGHT = 260.0  # px


class ThistleProperties(Properties, frozen=True, kw_only=True):
    """Combs on a stalk, which pop any bubble that touches them."""

    to: Annotated[int, RefersTo(("landmark",))] = 0  # it glides there and back
    seconds: Annotated[float, Meta(ge=0.5, le=3600)] = 3.0  # seconds that it takes each way


class ThistleView(ThingView, frozen=True):
    state: Still


THISTLE = Kind("thistle", Still, properties=ThistleProperties, view=ThistleView)
