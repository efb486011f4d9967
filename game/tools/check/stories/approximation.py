"""A quick analysis of a conversation that keeps one merged case for each node. What it rules out is truly
impossible.
"""

import heapq
from collections import Counter
from dataclasses import dataclass

from game.tools.check.stories.changes import Changes
from game.tools.check.stories.graph import GraphShape, Room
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
        for scale, changes in self.shared:
            case = scale.drifted(case, changes)
        return case & self.own | self.first & ~self.own


class Approximation:
    def __init__(self, maze: GraphShape, outside: Outside) -> None:
        self.outside = outside
        self.cases = {maze.start: outside.first & maze.start.live}  # on entering each vertex that may be entered
        self.unset: set[tuple[Room, str]] = set()

        steps = Steps(lambda room, variable, _: self.unset.add((room, variable)))
        anything = sum(maze.scales[variable].bands for variable in maze.written)
        looks = Counter[Room]()
        due, waiting = [(0, -maze.start.rank)], {maze.start}
        while due:
            lap, rank = heapq.heappop(due)
            waiting.remove(room := maze.linked[-rank])
            looks[room] += 1
            if looks[room] > _PATIENCE:
                self.cases[room] |= anything & room.live
            for link, case in steps.leaving(room, after_effects(room, self.cases[room])):
                if link is None:
                    link, case = maze.start, outside.next_time(case & maze.remembered)
                if (merged := self.cases.get(link, 0) | case & link.live) != self.cases.get(link):
                    self.cases[link] = merged
                    if link not in waiting:
                        waiting.add(link)
                        heapq.heappush(due, (lap + (link.rank >= room.rank), -link.rank))
