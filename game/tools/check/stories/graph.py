"""Works out what follows from a conversation's links alone, whatever its variables are."""

import functools
import heapq
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from game.content.dialogue import Graph, Node
from game.content.rules import Add, Set
from game.tools.check.stories.value_sets import Case, ValueSet, on_variables, value_sets_of

MOST_VARIABLES = 2000  # read by one conversation. Every case has bits for each, so more would take too much memory


@dataclass(eq=False)
class Vertex:
    node: Node
    is_doubtful: bool = False  # its `when` is partly malformed, or is not followed, and so may go either way
    tests: list[tuple[bool, Case, Case]] = field(default_factory=list)  # for each clause: |, holding and failing bits
    effects: list[tuple[ValueSet, Add | Set]] = field(default_factory=list)
    zeros: dict[str, ValueSet] = field(default_factory=dict)  # the variables of the clauses that 0 would meet
    links: list["Vertex"] = field(default_factory=list)
    parents: list["Vertex"] = field(default_factory=list)
    rank: int = -1  # lower than its parents', but for loops. -1 if no link leads here from the start
    live: Case = 0  # the bits of the variables that may be read from here on. Forgetting the rest merges most cases
    is_safe: bool = False  # there is a way from here to the end, whatever the variables are

    @property
    def is_choice(self) -> bool:
        return self.node.kind == "choice"

    @property
    def is_always_open(self) -> bool:
        return not self.tests and not self.is_doubtful

    @functools.cached_property
    def may_end(self) -> bool:
        return not any(link.is_always_open for link in self.links)

    @functools.cached_property
    def last_line(self) -> int:
        """The index of the last link that is not a choice, or -1."""
        return max((place for place, link in enumerate(self.links) if not link.is_choice), default=-1)


class GraphShape:
    def __init__(self, graph: Graph, doubtful: Collection[str]) -> None:
        read = {clause.variable for node in graph.nodes.values() for clause in node.when.clauses}
        self.is_too_rich = len(read) > MOST_VARIABLES
        self.graph, self.value_sets = graph, {} if self.is_too_rich else value_sets_of(graph)
        self.vertices = {name: self._room(node, name in doubtful) for name, node in graph.nodes.items()}
        self.start = self.vertices[graph.start]
        self.written = {effect.variable for vertex in self.vertices.values() for _, effect in vertex.effects}
        self.own = sum(self.value_sets[variable].whole for variable in self.written)
        for vertex in self.vertices.values():
            for name in dict.fromkeys(vertex.node.next if vertex.node.kind != "end" else ()):
                if (link := self.vertices.get(name)) and link.node.kind != "start":
                    vertex.links.append(link)
                    link.parents.append(vertex)
                else:
                    vertex.is_safe = True  # the broken link is reported already, and may be meant as the way out
        self.linked = self._ranked()
        self._settle(_is_newly_safe)
        self._settle(lambda vertex: _has_more_live(vertex, 0))
        self.remembered = self.start.live & self.own  # from one time that it is played to the next
        self._settle(lambda vertex: _has_more_live(vertex, self.remembered))

    def _room(self, node: Node, is_doubtful: bool) -> Vertex:
        vertex = Vertex(node, is_doubtful or (self.is_too_rich and bool(node.when)))
        for clause in () if self.is_too_rich else node.when.clauses:
            value_set = self.value_sets[clause.variable]
            vertex.tests.append((clause.either, holding := value_set.meeting(clause), value_set.whole & ~holding))
            if clause.holds({clause.variable: 0}):
                vertex.zeros[clause.variable] = value_set
        vertex.effects = [
            (self.value_sets[e.variable], e) for e in on_variables(node.do) if e.variable in self.value_sets
        ]
        return vertex

    def _ranked(self) -> list[Vertex]:
        ranked: list[Vertex] = []
        seen, stack = {self.start}, [(self.start, iter(self.start.links))]
        while stack:
            vertex, links = stack[-1]
            if link := next((each for each in links if each not in seen), None):
                seen.add(link)
                stack.append((link, iter(link.links)))
            else:
                vertex.rank = len(ranked)
                ranked.append(stack.pop()[0])
        return ranked

    def _settle(self, update: Callable[[Vertex], bool]) -> None:
        """Update each vertex, and its parents again whenever that changes it, until nothing changes."""
        due = list(range(len(self.linked)))
        waiting = set(due)
        while due:
            waiting.remove(rank := heapq.heappop(due))
            if update(self.linked[rank]):
                for parent in self.linked[rank].parents:
                    if parent.rank >= 0 and parent.rank not in waiting:
                        waiting.add(parent.rank)
                        heapq.heappush(due, parent.rank)


def _is_newly_safe(vertex: Vertex) -> bool:
    if vertex.is_safe:
        return False
    can_always_leave = any(link.is_choice and link.is_always_open and link.is_safe for link in vertex.links)
    for link in vertex.links:
        if not link.is_safe and not (link.is_choice and can_always_leave):
            return False
        if link.is_always_open:
            break
    vertex.is_safe = True
    return True


def _has_more_live(vertex: Vertex, at_the_end: Case) -> bool:
    live = at_the_end if vertex.may_end else 0
    for link in vertex.links:
        live |= link.live
        for _, holding, failing in link.tests:
            live |= holding | failing
    for value_set, effect in vertex.effects:
        if isinstance(effect, Set):
            live &= ~value_set.whole
    before, vertex.live = vertex.live, vertex.live | live
    return vertex.live != before
