from typing import Annotated

from game.content.properties import Properties, RefersTo, Seconds
from game.kinds.kind import Kind, Still


class HintProperties(Properties, frozen=True, kw_only=True):
    """Shows a hint once a duck has lingered in it.

    Time spent knocked out counts eightfold, and time outside counts back.
    """

    form = "area"
    text: str  # the hint. `{jump}` and the like become the button's glyph
    after: Seconds = 25.0  # seconds of lingering before it shows
    shows: Annotated[int, RefersTo(("landmark",))] = 0  # the camera of a duck inside leans toward this, from the start


HINT = Kind("hint", Still, properties=HintProperties)
