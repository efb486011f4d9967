"""Declares the class `hint`."""

from typing import Annotated

from game.content.properties import Properties, RefersTo, Seconds
from game.kinds.kind import Kind, Still


class HintProperties(Properties, frozen=True, kw_only=True):
    """Speaks up once a duck has lingered in it."""

    form = "area"
    text: str
    after: Seconds = 25.0
    shows: Annotated[int, RefersTo(("landmark",))] = 0  # the camera of a duck inside leans toward it, from the start


HINT = Kind("hint", Still, properties=HintProperties)
