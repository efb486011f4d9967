"""Plays a conversation every way, again and again, until all that its Approximation allows is seen or ruled out."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from game.tools.check.stories.approximation import Approximation
from game.tools.check.stories.graph import GraphShape, Vertex
from game.tools.check.stories.steps import ExhaustedError, Steps, after_effects
from game.tools.check.stories.value_sets import Case

_EFFORT, _EFFORT_A_NODE = 60_000, 100  # tests of a link or a clause


@dataclass(eq=False, slots=True)
class SearchState:
    vertex: Vertex
    case: Case  # on entering it
    staleness: int  # steps since the way here showed a new vertex, or a new value in one
    onward: list[tuple["SearchState", Case]] = field(default_factory=list)  # each with the case that leads there
    is_explored: bool = False


class Search:
    def __init__(self, shape: GraphShape, approximation: Approximation) -> None:
        self.shape, self.outside = shape, approximation.outside
        self.states: dict[Vertex, dict[Case, SearchState]] = {}
        self.unset: dict[tuple[Vertex, str], tuple[SearchState, Case]] = {}
        self.has_stopped = False  # with questions still open
        self._seen: dict[Vertex, Case] = {}
        self._due: list[tuple[int, int, SearchState]] = []
        self._numbers = count()
        self.first = self._now = self._state_for(shape.start, self.outside.first, 0)

        steps = Steps(self._note_unset, _EFFORT + _EFFORT_A_NODE * len(shape.vertices))
        may_trap = not all(vertex.is_safe for vertex in approximation.cases)
        try:
            for state in self._in_turn():
                if not state.is_explored:
                    self._explore(state, steps)
                if (
                    not may_trap
                    and len(self.states) >= len(approximation.cases)
                    and len(self.unset) >= len(approximation.unset)
                ):
                    break
        except ExhaustedError:
            self.has_stopped = True
        self.has_seen_all = all(each.is_explored for known in self.states.values() for each in known.values())

    def _in_turn(self) -> Iterator[SearchState]:
        """Yield states by turns: the freshest, for what takes a particular early choice, and the deepest, for what
        takes many steps.
        """
        stack, stacked = [self.first], {self.first}
        while self._due:
            yield heapq.heappop(self._due)[-1]
            if stack:
                yield (state := stack.pop())
                new = [each for each, _ in state.onward if each not in stacked]
                stack += sorted(new, key=lambda each: bool(each.vertex.effects))  # a way that changes something first
                stacked.update(new)

    def _explore(self, state: SearchState, steps: Steps) -> None:
        self._now = state
        for link, case in steps.leaving(state.vertex, after_effects(state.vertex, state.case)):
            entering = case if link else self.outside.next_time(case & self.shape.remembered)
            state.onward.append((self._state_for(link or self.shape.start, entering, state.staleness), case))
        state.is_explored = True

    def _state_for(self, vertex: Vertex, case: Case, staleness: int) -> SearchState:
        known = self.states.setdefault(vertex, {})
        if (case := case & vertex.live) not in known:
            seen = self._seen.get(vertex, 0)
            staleness = 0 if not known else 1 if case & ~seen else staleness + 1
            known[case], self._seen[vertex] = SearchState(vertex, case, staleness), seen | case
            heapq.heappush(self._due, (staleness, -next(self._numbers), known[case]))
        return known[case]

    def _note_unset(self, vertex: Vertex, variable: str, case: Case) -> None:
        self.unset.setdefault((vertex, variable), (self._now, case))

    def loops(self) -> Iterator[list[SearchState]]:
        """Yield each cycle of states from which nothing leads to the end."""
        stuck = {each: None for vertex, known in self.states.items() if not vertex.is_safe for each in known.values()}
        sources: defaultdict[SearchState, list[SearchState]] = defaultdict(list)
        free = []
        for state in stuck:
            for following, _ in state.onward:
                sources[following].append(state)
            if not state.is_explored or any(self._is_out(to) for to, _ in state.onward):
                free.append(state)
        while free:
            if (state := free.pop()) in stuck:
                del stuck[state]
                free += sources[state]

        walked: set[SearchState] = set()
        told: set[Vertex] = set()
        for state in stuck:
            walk = []
            while state not in walked:
                walked.add(state)
                walk.append(state)
                state = state.onward[0][0]
            if state in walk and told.isdisjoint(each.vertex for each in walk[walk.index(state) :]):
                told.update(each.vertex for each in walk[walk.index(state) :])
                yield walk[walk.index(state) :]

    def _is_out(self, state: SearchState) -> bool:
        return state.vertex.is_safe or state.vertex is self.shape.start
