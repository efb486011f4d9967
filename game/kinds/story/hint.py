from typing import Annotated

from game.content.properties import Properties, RefersTo, Seconds
from game.kinds.kind import Kind, Still


class HintProperties(Properties, frozen=True, kw_only=True):
    """Shows a hint once a duck has lingered in it.

    Time spent knocked out counts eightfold, and time outside counts back. The count starts again when the story
    moves on. The hint leaves once it has been read, sooner if a duck presses a button that it names.
    """

    form = "area"
    text: str  # the hint. `{jump}` and the like become the button's glyph
    after: Seconds = 25.0  # seconds of lingering before it shows
    shows: Annotated[int, RefersTo(("landmark",))] = 0  # the camera of a duck inside leans toward this, from the start


HINT = Kind("hint", Still, properties=HintProperties)
