"""Plays a conversation every way, again and again, until all that its Approximation allows is seen or ruled out."""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from game.tools.check.stories.approximation import Approximation
from game.tools.check.stories.graph import GraphShape, Room
from game.tools.check.stories.steps import ExhaustedError, Steps, after_effects
from game.tools.check.stories.value_sets import Case

_EFFORT, _EFFORT_A_NODE = 60_000, 100  # tests of a link or a clause


@dataclass(eq=False, slots=True)
class SearchState:
    room: Room
    case: Case  # on entering it
    staleness: int  # steps since the way here showed a new vertex, or a new value in one
    onward: list[tuple["SearchState", Case]] = field(default_factory=list)  # each with the case that leads there
    is_explored: bool = False


class Search:
    def __init__(self, maze: GraphShape, sketch: Approximation) -> None:
        self.maze, self.outside = maze, sketch.outside
        self.moments: dict[Room, dict[Case, SearchState]] = {}
        self.unset: dict[tuple[Room, str], tuple[SearchState, Case]] = {}
        self.has_stopped = False  # with questions still open
        self._seen: dict[Room, Case] = {}
        self._due: list[tuple[int, int, SearchState]] = []
        self._numbers = count()
        self.first = self._now = self._moment(maze.start, self.outside.first, 0)

        steps = Steps(self._note_unset, _EFFORT + _EFFORT_A_NODE * len(maze.rooms))
        may_trap = not all(room.is_safe for room in sketch.cases)
        try:
            for moment in self._in_turn():
                if not moment.is_explored:
                    self._explore(moment, steps)
                if not may_trap and len(self.moments) >= len(sketch.cases) and len(self.unset) >= len(sketch.unset):
                    break
        except ExhaustedError:
            self.has_stopped = True
        self.has_seen_all = all(each.is_explored for known in self.moments.values() for each in known.values())

    def _in_turn(self) -> Iterator[SearchState]:
        """Yield states by turns: the freshest, for what takes a particular early choice, and the deepest, for what
        takes many steps.
        """
        stack, stacked = [self.first], {self.first}
        while self._due:
            yield heapq.heappop(self._due)[-1]
            if stack:
                yield (moment := stack.pop())
                new = [each for each, _ in moment.onward if each not in stacked]
                stack += sorted(new, key=lambda each: bool(each.room.effects))  # a way that changes something first
                stacked.update(new)

    def _explore(self, moment: SearchState, steps: Steps) -> None:
        self._now = moment
        for link, case in steps.leaving(moment.room, after_effects(moment.room, moment.case)):
            entering = case if link else self.outside.next_time(case & self.maze.remembered)
            moment.onward.append((self._moment(link or self.maze.start, entering, moment.staleness), case))
        moment.is_explored = True

    def _moment(self, room: Room, case: Case, staleness: int) -> SearchState:
        known = self.moments.setdefault(room, {})
        if (case := case & room.live) not in known:
            seen = self._seen.get(room, 0)
            staleness = 0 if not known else 1 if case & ~seen else staleness + 1
            known[case], self._seen[room] = SearchState(room, case, staleness), seen | case
            heapq.heappush(self._due, (staleness, -next(self._numbers), known[case]))
        return known[case]

    def _note_unset(self, room: Room, variable: str, case: Case) -> None:
        self.unset.setdefault((room, variable), (self._now, case))

    def loops(self) -> Iterator[list[SearchState]]:
        """Yield each cycle of states from which nothing leads to the end."""
        stuck = {each: None for room, known in self.moments.items() if not room.is_safe for each in known.values()}
        sources: defaultdict[SearchState, list[SearchState]] = defaultdict(list)
        free = []
        for moment in stuck:
            for following, _ in moment.onward:
                sources[following].append(moment)
            if not moment.is_explored or any(self._is_out(to) for to, _ in moment.onward):
                free.append(moment)
        while free:
            if (moment := free.pop()) in stuck:
                del stuck[moment]
                free += sources[moment]

        walked: set[SearchState] = set()
        told: set[Room] = set()
        for moment in stuck:
            walk = []
            while moment not in walked:
                walked.add(moment)
                walk.append(moment)
                moment = moment.onward[0][0]
            if moment in walk and told.isdisjoint(each.room for each in walk[walk.index(moment) :]):
                told.update(each.room for each in walk[walk.index(moment) :])
                yield walk[walk.index(moment) :]

    def _is_out(self, moment: SearchState) -> bool:
        return moment.room.is_safe or moment.room is self.maze.start
