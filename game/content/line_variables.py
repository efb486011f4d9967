"""Shows a variable's value in a line: `{$ducklings}` becomes `3`."""

import re
from collections.abc import Mapping

from game.content.rules import folded

_VARIABLE = re.compile(r"\{\s{0,9}\$([^{}]{1,200})\}")


def variables_in(text: str) -> list[str]:
    return [folded(name) for name in _VARIABLE.findall(text)]


def filled(text: str, variables: Mapping[str, int]) -> str:
    """Return the text with each variable's value in its place. One that was never set shows as 0."""
    return _VARIABLE.sub(lambda found: str(variables.get(folded(found[1]), 0)), text)
