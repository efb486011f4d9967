"""Represents the values that a conversation's variables may have as the bits of one integer.

Each variable has a run of bits: one for "unset", then one for each band of values that its conditions can tell apart.
A *case* sets the bits of all that is still possible. So a condition splits a case in two, and nothing is enumerated
until a conversation asks about it.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import TypeAlias

from game.content.dialogue import Graph
from game.content.rules import Add, Clause, Effects, Set
from game.tools.check.stories.changes import Changes

Case: TypeAlias = int

_MARGIN = 3  # values counted exactly beyond the numbers that are written down, if a variable can come back from there
_BETWEEN = 128  # and between them. In a wider band, adding one may or may not leave it


class ValueSet:
    def __init__(self, numbers: set[int], shift: int, margin: int) -> None:
        marks = sorted({0, *numbers})
        edges = {*range(marks[0] - margin, marks[0]), *range(marks[-1], marks[-1] + margin + 2)}
        spare = _BETWEEN
        for low, high in pairwise(marks):
            if is_exact := high - low <= spare:
                spare -= high - low - 1
            edges.update(range(low, high) if is_exact else (low, low + 1))
        self._edges = sorted(edges)  # where each band but the lowest begins
        self._by_nearness: list[int] = sorted((self._edges[0] - 1, *self._edges), key=abs)
        self._lowest = shift + 1
        self.unset = 1 << shift
        self.bands = self.between(-math.inf, math.inf)
        self.whole = self.bands | self.unset
        self._wide = self.only(-math.inf) | self.only(math.inf)
        for low, high in pairwise(self._edges):
            self._wide |= self.only(low) if high - low > 1 else 0

    def only(self, value: float) -> Case:
        return 1 << self._lowest + bisect_right(self._edges, value)

    def between(self, low: float, high: float) -> Case:
        return 2 * self.only(high) - self.only(low) if low <= high else 0

    def meeting(self, clause: Clause) -> Case:
        number = clause.number
        low = {">": number + 1, ">=": number, "=": number}.get(clause.comparison, -math.inf)
        high = {"<": number - 1, "<=": number, "=": number}.get(clause.comparison, math.inf)
        return self.between(low, high)

    def after(self, effect: Add | Set, case: Case) -> Case:
        rest = case & ~self.whole
        if isinstance(effect, Set):
            return rest | self.only(effect.number)
        now = case & self.bands | (self.only(0) if case & self.unset else 0)
        return rest | (now << 1 if effect.number > 0 else now >> 1) & self.bands | now & self._wide

    def reached(self, starts: Iterable[int | None], changes: Changes) -> Case:
        """Return the values that the changes can reach from any of these starts. A start of None is unset."""
        case = 0
        for start in (*starts, *changes.sets):
            if start is not None:
                case |= self.between(start - changes.down, start + changes.up)
            elif changes.up and changes.down:
                case |= self.unset | self.between(-changes.down, changes.up)
            else:
                case |= self.unset | self.between(1, changes.up) | self.between(-changes.down, -1)
        return case

    def drifted(self, case: Case, changes: Changes) -> Case:
        """Return the case widened by all that the changes could make of it."""
        if not case & self.whole:
            return case
        case |= self.reached([None] if case & self.unset else [], changes)
        if now := case & self.bands:
            case |= self.bands & -(now & -now) if changes.up else 0
            case |= self.bands & (1 << now.bit_length()) - 1 if changes.down else 0
        return case

    def example(self, case: Case) -> int | None:
        """Return one value that the case allows: None for unset, or else one near to 0."""
        if case & self.unset:
            return None
        return next(value for value in self._by_nearness if case & self.only(value))


def value_sets_of(graph: Graph) -> dict[str, ValueSet]:
    """Return a ValueSet for each variable that the conversation reads."""
    numbers: defaultdict[str, set[int]] = defaultdict(set)
    for node in graph.nodes.values():
        for clause in node.when.clauses:
            numbers[clause.variable].add(clause.number)
    adds: defaultdict[str, set[int]] = defaultdict(set)
    for node in graph.nodes.values():
        for effect in on_variables(node.do):
            if isinstance(effect, Add):
                adds[effect.variable].add(effect.number)
            elif effect.variable in numbers:
                numbers[effect.variable].add(effect.number)
    value_sets, shift = {}, 0
    for variable, written in numbers.items():
        value_sets[variable] = value_set = ValueSet(written, shift, _MARGIN if len(adds[variable]) > 1 else 0)
        shift = value_set.whole.bit_length()
    return value_sets


def on_variables(effects: Effects) -> list[Add | Set]:
    return [effect for effect in effects.steps if isinstance(effect, Add | Set)]
