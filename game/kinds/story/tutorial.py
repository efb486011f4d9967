from typing import Annotated

from game.content.properties import KeyOf, Properties
from game.kinds.kind import Kind, Still


class TutorialProperties(Properties, frozen=True, kw_only=True):
    """Shows a prompt to a duck inside it."""

    form = "area"
    prompt: Annotated[str, KeyOf("prompts")]  # which prompt it shows


TUTORIAL = Kind("tutorial", Still, properties=TutorialProperties)
