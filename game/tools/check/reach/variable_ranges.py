"""Tracks the range of values that each story variable might take, given the effects that have been found possible."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.content.rules import Add, Clause, Conditions, Set


@dataclass
class _Span:
    least: float = math.inf  # of the values that it is set to
    most: float = -math.inf
    down: float = 0.0  # all that can be taken from it
    up: float = 0.0
    may_be_unset: bool = True


class VariableRanges:
    def __init__(self, variables: Mapping[str, int], unknown: Iterable[str]) -> None:
        """Start from known values. The `unknown` variables could be anything, such as the choices of an earlier
        chapter.
        """
        self._spans = {name: _Span(value, value, may_be_unset=False) for name, value in variables.items()}
        self._spans |= {name: _Span(-math.inf, math.inf) for name in unknown}

    def allow(self, effect: Add | Set, *, repeats: bool) -> bool:
        """Allow for an effect. Return whether that widens its variable's range."""
        span = self._spans.setdefault(effect.variable, _Span())
        before = self._range(effect.variable)
        if isinstance(effect, Set) or span.may_be_unset:
            value = effect.number if isinstance(effect, Set) else 0
            span.least, span.most = min(span.least, value), max(span.most, value)
        if isinstance(effect, Add):
            amount = math.inf if repeats else abs(effect.number)
            if effect.number > 0:
                span.up += amount
            else:
                span.down += amount
        return self._range(effect.variable) != before

    def may_hold(self, conditions: Conditions) -> bool:
        return self._at_best(conditions, holding=True)

    def may_fail(self, conditions: Conditions) -> bool:
        return not self._at_best(conditions, holding=False)

    def _at_best(self, conditions: Conditions, *, holding: bool) -> bool:
        """Return the conditions' result if each clause goes the wanted way wherever it can."""
        result = True
        for number, clause in enumerate(conditions.clauses):
            outcome = holding if holding in self.outcomes(clause) else not holding
            result = result or outcome if clause.either and number else result and outcome
        return result

    def outcomes(self, clause: Clause) -> set[bool]:
        low, high = self._range(clause.variable)
        near = (min(high, max(low, clause.number + step)) for step in (-1, 0, 1) if low <= high)
        outcomes = {clause.holds({clause.variable: int(value)}) for value in near}
        return outcomes | {False} if self._spans.get(clause.variable, _Span()).may_be_unset else outcomes

    def _range(self, variable: str) -> tuple[float, float]:
        span = self._spans.get(variable, _Span())
        return span.least - span.down, span.most + span.up
