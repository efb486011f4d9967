"""A quick analysis of a conversation that keeps one merged case for each node. What it rules out is truly
impossible.
"""

import heapq
from collections import Counter
from dataclasses import dataclass

from game.tools.check.stories.changes import Changes
from game.tools.check.stories.graph import GraphShape, Vertex
from game.tools.check.stories.steps import Steps, after_effects
from game.tools.check.stories.value_sets import Case, ValueSet

_PATIENCE = 12  # visits to one node, after which what the conversation changes is taken to be anything


@dataclass(frozen=True)
class Outside:
    """What the rest of the game does to a conversation's variables."""

    first: Case  # what they may be the first time that it is played
    own: Case  # the bits of those that it changes too
    shared: tuple[tuple[ValueSet, Changes], ...]  # what happens to those between one time and the next

    def next_time(self, case: Case) -> Case:
        for value_set, changes in self.shared:
            case = value_set.drifted(case, changes)
        return case & self.own | self.first & ~self.own


class Approximation:
    def __init__(self, shape: GraphShape, outside: Outside) -> None:
        self.outside = outside
        self.cases = {shape.start: outside.first & shape.start.live}  # on entering each vertex that may be entered
        self.unset: set[tuple[Vertex, str]] = set()

        steps = Steps(lambda vertex, variable, _: self.unset.add((vertex, variable)))
        anything = sum(shape.value_sets[variable].bands for variable in shape.written)
        looks = Counter[Vertex]()
        due, waiting = [(0, -shape.start.rank)], {shape.start}
        while due:
            lap, rank = heapq.heappop(due)
            waiting.remove(vertex := shape.linked[-rank])
            looks[vertex] += 1
            if looks[vertex] > _PATIENCE:
                self.cases[vertex] |= anything & vertex.live
            for link, case in steps.leaving(vertex, after_effects(vertex, self.cases[vertex])):
                if link is None:
                    link, case = shape.start, outside.next_time(case & shape.remembered)
                if (merged := self.cases.get(link, 0) | case & link.live) != self.cases.get(link):
                    self.cases[link] = merged
                    if link not in waiting:
                        waiting.add(link)
                        heapq.heappush(due, (lap + (link.rank >= vertex.rank), -link.rank))
