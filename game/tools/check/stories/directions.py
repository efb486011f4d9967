"""Says how a player gets to a node, by the shortest way that a search has found."""

import functools
from bisect import bisect_left
from collections import deque
from typing import NamedTuple

from game.content.dialogue import Node
from game.tools.check.stories.graph import Vertex
from game.tools.check.stories.search import Search, SearchState
from game.tools.check.stories.value_sets import Case

_MOST_TOLD = 24  # of a longer way, only the end is told


class _Action(NamedTuple):
    choice: Node | None  # None is talking again
    before: "_Action | None"


class _Path(NamedTuple):
    last: _Action | None
    given: Case  # what the variables must have been when this conversation began
    changed: Case  # the bits of those that it has changed since


class Directions:
    def __init__(self, search: Search) -> None:
        self._search, self._value_sets = search, list(search.shape.value_sets.items())
        self._tops = [value_set.whole.bit_length() for _, value_set in self._value_sets]

    @functools.cached_property
    def _paths(self) -> dict[SearchState, _Path]:
        shape, first = self._search.shape, self._search.first
        paths, due = {first: _Path(None, self._search.outside.first, 0)}, deque([first])
        while due:
            for following, case in (state := due.popleft()).onward:
                if following not in paths:
                    path = self._narrowed(paths[state], state.vertex, case)
                    if following.vertex is shape.start:
                        path = _Path(_Action(None, path.last), self._search.outside.first, shape.own)
                    elif following.vertex.is_choice:
                        path = path._replace(last=_Action(following.vertex.node, path.last))
                    paths[following] = path
                    due.append(following)
        return paths

    @functools.cached_property
    def _nearest(self) -> dict[Vertex, SearchState]:
        return {state.vertex: state for state in reversed(self._paths)}

    def to_vertex(self, vertex: Vertex) -> str:
        """Return a sentence on how to get there, or "" if there is nothing to do or no way is known."""
        return self.to(self._nearest[vertex]) if vertex in self._nearest else ""

    def to(self, state: SearchState, leaving: Case | None = None) -> str:
        path = self._paths[state]
        if leaving is not None:
            path = self._narrowed(path, state.vertex, leaving)
        actions: list[str] = []
        action = path.last
        while action and len(actions) < _MOST_TOLD:
            actions.append(f'choose "{action.choice.text}" ({action.choice.id})' if action.choice else "talk again")
            action = action.before
        way = ", ".join(["..."] * bool(action) + actions[::-1])
        if values := " and ".join(self._values(path.given)):
            way = f"{way or 'talk'}, with {values}"
        return f" To get there: {way}." if way else ""

    def _narrowed(self, path: _Path, vertex: Vertex, leaving: Case) -> _Path:
        changed = path.changed
        for value_set, _ in vertex.effects:
            changed |= value_set.whole
        return _Path(path.last, path.given & (leaving | changed | ~vertex.live), changed)

    def _values(self, given: Case) -> list[str]:
        """Return the values of variables that have to be brought about outside this conversation."""
        first, values = self._search.outside.first, list[str]()
        narrowed = first & ~given
        while narrowed and len(values) < _MOST_TOLD:
            variable, value_set = self._value_sets[bisect_left(self._tops, narrowed.bit_length())]
            narrowed &= ~value_set.whole
            if (needed := given & value_set.whole) and (value := value_set.example(needed)) != value_set.example(first):
                values.append(f"{variable} = {value}")
        return values[::-1]
