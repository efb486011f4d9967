"""Sums up all that a level or a conversation can do to a variable, in any order."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from game.content.rules import Add, Effect, Set


@dataclass(frozen=True)
class Changes:
    sets: frozenset[int] = frozenset()
    up: float = 0  # all that can be added
    down: float = 0

    @classmethod
    def together(cls, several: Iterable["Changes"]) -> Self:
        every = list(several)
        sets = frozenset(number for each in every for number in each.sets)
        return cls(sets, sum(each.up for each in every), sum(each.down for each in every))


def changes_of(effects: Iterable[tuple[Effect, bool]]) -> dict[str, Changes]:
    """Return the Changes of each variable. Each effect comes with whether it can run more than once."""
    found: dict[str, list[Changes]] = {}
    for effect, repeats in effects:
        if isinstance(effect, Set):
            found.setdefault(effect.variable, []).append(Changes(frozenset([effect.number])))
        elif isinstance(effect, Add):
            most = math.inf if repeats else 1
            found.setdefault(effect.variable, []).append(Changes(up=most) if effect.number > 0 else Changes(down=most))
    return {variable: Changes.together(each) for variable, each in found.items()}
