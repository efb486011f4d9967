from typing import Annotated

from game.content.properties import KeyOf, Properties, Seconds
from game.kinds.kind import Kind, Still


class TutorialProperties(Properties, frozen=True, kw_only=True):
    """Shows a prompt to a duck inside it."""

    form = "area"
    prompt: Annotated[str, KeyOf("prompts")]  # which prompt it shows
    after: Seconds = 0.0  # seconds that ducks must spend in it first. Set it if the prompt gives a puzzle's answer


TUTORIAL = Kind("tutorial", Still, properties=TutorialProperties)
