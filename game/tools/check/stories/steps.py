"""Applies the dialogue runner's rule for what follows a node to many values at once."""

import functools
import math
import operator
from collections.abc import Callable, Iterator

from game.tools.check.stories.graph import Vertex
from game.tools.check.stories.value_sets import Case

_MOST_APART = 8  # cases that a rough step keeps apart


class ExhaustedError(Exception):
    """The exact steps have used up their limit of effort."""


class Steps:
    def __init__(self, on_unset: Callable[[Vertex, str, Case], None], effort: float = math.inf) -> None:
        """With no limit on `effort` the steps are rough: they merge cases, and so may allow more than the game does.

        `on_unset` hears of each `when` that fails only because a variable is unset rather than 0.
        """
        self._on_unset, self._effort, self._is_rough = on_unset, effort, effort == math.inf

    def leaving(self, vertex: Vertex, case: Case) -> Iterator[tuple[Vertex | None, Case]]:
        """Yield each vertex that can come next, or None for the end, with the part of the case in which it does."""
        self._spend(1)
        cases = [case]
        if not vertex.is_safe and not self._is_rough:
            # A way out that only some values are offered must not pass for a way out for all of them.
            for link in vertex.links:
                holding, failing = self.split(link, cases)
                cases = list(dict.fromkeys(holding + failing))
        offering: list[Case] = []  # those in which the first open node is a choice. `cases` have none open so far
        for place, link in enumerate(vertex.links):
            holding, failing = self._ask(link, cases)
            for each in holding + self._ask(link, offering)[0] if offering and link.is_choice else holding:
                yield link, each
            if vertex.may_end or place <= vertex.last_line:  # otherwise only choices are left, and none hides another
                cases, offering = failing, self._merged(offering + holding) if link.is_choice else offering
            if not cases and not offering:
                return
        if vertex.may_end:
            yield from ((None, each) for each in cases)

    def split(self, vertex: Vertex, cases: list[Case]) -> tuple[list[Case], list[Case]]:
        """Split cases into those in which the vertex's `when` holds, and those in which it does not."""
        if vertex.is_doubtful or not vertex.tests:
            return cases, cases if vertex.is_doubtful else []
        holding, failing = cases, list[Case]()
        for place, (either, true, false) in enumerate(vertex.tests):
            is_or = either and place > 0
            asked = failing if is_or else holding
            self._spend(len(asked))
            met = [case & ~false for case in asked if case & true]
            unmet = [case & ~true for case in asked if case & false]
            holding, failing = (holding + met, unmet) if is_or else (met, failing + unmet)
            if self._is_rough:
                holding, failing = self._merged(holding), self._merged(failing)
        return holding, failing

    def _ask(self, vertex: Vertex, cases: list[Case]) -> tuple[list[Case], list[Case]]:
        self._spend(len(cases))
        holding, failing = self.split(vertex, cases)
        for variable, value_set in () if vertex.is_doubtful else vertex.zeros.items():
            for case in cases:
                if case & value_set.unset:
                    for unmet in self.split(vertex, [case & ~value_set.bands])[1]:
                        if self.split(vertex, [unmet & ~value_set.unset | value_set.only(0)])[0]:
                            self._on_unset(vertex, variable, unmet)
        return holding, failing

    def _merged(self, cases: list[Case]) -> list[Case]:
        return [functools.reduce(operator.or_, cases)] if self._is_rough and len(cases) > _MOST_APART else cases

    def _spend(self, effort: int) -> None:
        self._effort -= effort
        if self._effort < 0:
            raise ExhaustedError


def after_effects(vertex: Vertex, case: Case) -> Case:
    for value_set, effect in vertex.effects:
        case = value_set.after(effect, case)
    return case
