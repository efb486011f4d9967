"""Follows the story as far as it can go: what appears, what gets worked, what is said and which doors open."""

import functools
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from game.content.dialogue import Graph, Node
from game.content.properties import NamesDialogue, marked, of_type
from game.content.rules import Add, Clause, Conditions, Effect, Effects, Quest, Set, SwingDoor
from game.kinds.story.npc import NpcProperties
from game.kinds.story.waypoint import WaypointProperties
from game.kinds.switches.door import DOOR, DoorProperties
from game.sim.story.state import Story
from game.tools.check.reach.fixtures import Fixture, FixtureMap
from game.tools.check.reach.gates import Gates
from game.tools.check.reach.variable_ranges import VariableRanges

_ANYWHERE = ("fish", "trash")  # they can be caught in any water


class StoryListener(Protocol):
    """Is told when the story makes an object appear, go away, start working or move."""

    def on_appeared(self, fixture: Fixture) -> None: ...

    def on_cleared(self, fixture: Fixture) -> None: ...

    def on_worked(self, fixture: Fixture) -> None: ...

    def move(self, fixture: Fixture, to: Fixture) -> None: ...


class _Watch(NamedTuple):
    """The ways in which a clause can turn out so far, and what to do again when it has another."""

    outcomes: set[bool]
    jobs: list[Callable[[], None]]


class StoryClosure:
    def __init__(self, layout: FixtureMap, inherited: Iterable[str], listener: StoryListener) -> None:
        self._fixtures, self._level, self._listener = layout.fixtures, layout.level, listener
        self.opening = opening = Story()
        opening.run(self._level.opening)
        self.ranges = VariableRanges(opening.variables, set(inherited) - opening.variables.keys())
        self.gates = Gates(layout)
        self.there: set[int] = set()  # objects that are present at some time
        self.gone: set[int] = set()  # objects that are absent at some time
        self.held: set[int] = set()  # doors that are only gone while a duck stays behind
        self.within_reach: set[int] = set()
        self.worked: set[int] = set()
        self.heard: defaultdict[int, list[Node]] = defaultdict(list)  # by the id() of their graph
        self._kinds_worked: set[str] = set()
        self._visited: set[tuple[int, str]] = set()
        self._watching: defaultdict[str, dict[Clause, _Watch]] = defaultdict(dict)  # by variable
        self._awaiting: defaultdict[str, list[Callable[[], None]]] = defaultdict(list)  # by the class to be worked
        self._to_do: deque[Callable[[], None]] = deque()
        self._named: defaultdict[str, list[Fixture]] = defaultdict(list)
        self._parts = {tag: file for file, graph in reversed(self._level.graphs.items()) for tag in graph.speakers}

        self._run((Add(name, 1) for name in _ANYWHERE), repeats=True)
        for fixture in self._fixtures.values():
            about, role = fixture.placed.properties, fixture.role
            self._named[fixture.placed.name].append(fixture)
            self._watch(functools.partial(self._consider, fixture), about.when, role.needs, kind=role.takes)
            if isinstance(about, DoorProperties) and opening.doors.get(fixture.placed.name, about.open):
                self._to_do.append(functools.partial(self._clear, fixture))
        self._to_do.append(
            lambda: self._run((s for s in self._level.opening.steps if isinstance(s, Quest)), repeats=False)
        )

    def advance(self) -> bool:
        """Run the next pending job. Return whether there was one."""
        if not self._to_do:
            return False
        self._to_do.popleft()()
        return True

    def reach(self, fixture: Fixture) -> None:
        if fixture.placed.id not in self.within_reach:
            self.within_reach.add(fixture.placed.id)
            self._to_do.append(functools.partial(self._consider, fixture))

    def graphs_of(self, fixture: Fixture) -> list[Graph]:
        """Return the conversations that working the object begins."""
        about = fixture.placed.properties
        files = [getattr(about, name) for name, _ in marked(about, NamesDialogue)]
        files = files or [self._parts.get(fixture.placed.name, "")] * isinstance(about, NpcProperties)
        return [*filter(None, map(self._level.graphs.get, files))]

    def doors_named(self, name: str) -> list[Fixture]:
        return [each for each in self._named[name] if each.placed.kind == DOOR.name]

    def _watch(self, job: Callable[[], None], *conditions: Conditions, kind: str = "") -> None:
        """Queue a job now, and again whenever a clause of these conditions can turn out a new way."""
        self._to_do.append(job)
        self._awaiting[kind].append(job)
        for clause in (clause for each in conditions for clause in each.clauses):
            watch = _Watch(self.ranges.outcomes(clause), [])
            self._watching[clause.variable].setdefault(clause, watch).jobs.append(job)

    def _wake_watchers(self, variable: str) -> None:
        watches = self._watching[variable]
        for clause, watch in list(watches.items()):
            if (outcomes := self.ranges.outcomes(clause)) != watch.outcomes:
                self._to_do += watch.jobs
                watch.outcomes.update(outcomes)
            if len(outcomes) == 2:
                del watches[clause]

    def _consider(self, fixture: Fixture) -> None:
        id_, when, role = fixture.placed.id, fixture.placed.properties.when, fixture.role
        if self.ranges.may_fail(when):
            self._clear(fixture)
        if id_ not in self.there and self.ranges.may_hold(when):
            self.there.add(id_)
            self._listener.on_appeared(fixture)
        is_ready = id_ in self.there and id_ in self.within_reach and id_ not in self.worked
        if is_ready and self.ranges.may_hold(role.needs) and (not role.takes or role.takes in self._kinds_worked):
            self._work(fixture)

    def _work(self, fixture: Fixture) -> None:
        placed, role = fixture.placed, fixture.role
        self.worked.add(placed.id)
        if placed.kind not in self._kinds_worked:
            self._kinds_worked.add(placed.kind)
            self._to_do += self._awaiting[placed.kind]
        self._run((step for each in of_type(placed.properties, Effects) for step in each.steps), repeats=role.repeats)
        self._run((Add(name, 1) for name in role.counts), repeats=role.repeats)
        for graph in self.graphs_of(fixture):
            self._visit(graph, graph.nodes[graph.start])
        for door in self.gates.doors_of(fixture):
            self._try_switches(door)
        if role.solid == "until worked":
            self._clear(fixture)
        self._listener.on_worked(fixture)

    def _try_switches(self, door: Fixture) -> None:
        about, left_behind = door.placed.properties, self.gates.left_behind(door, self.worked)
        if left_behind == 0 and isinstance(about, DoorProperties) and about.stays:
            self.reach(door)
        if left_behind < 2:
            self._clear(door, is_held=left_behind == 1)

    def _clear(self, fixture: Fixture, *, is_held: bool = False) -> None:
        if (id_ := fixture.placed.id) not in self.gone:
            self.gone.add(id_)
            self.held.add(id_)
            self._listener.on_cleared(fixture)
        if not is_held:
            self.held.discard(id_)

    def _visit(self, graph: Graph, node: Node) -> None:
        if (id(graph), node.id) in self._visited or not (node.kind == "start" or self.ranges.may_hold(node.when)):
            return
        self._visited.add((id(graph), node.id))
        self.heard[id(graph)].append(node)
        self._run((*node.do.steps, *filter(None, [node.quest])), repeats=True)
        for following in filter(None, map(graph.nodes.get, () if node.kind == "end" else node.next)):
            self._watch(functools.partial(self._visit, graph, following), following.when)

    def _run(self, effects: Iterable[Effect], *, repeats: bool) -> None:
        for effect in effects:
            match effect:
                case Add() | Set() if self.ranges.allow(effect, repeats=repeats):
                    self._wake_watchers(effect.variable)
                case SwingDoor(name, open=True):
                    for door in self.doors_named(name):
                        self._clear(door)
                case Quest(receiver=receiver) if receiver:
                    for npc in self._named[receiver]:
                        if isinstance(npc.placed.properties, NpcProperties):
                            self._escort(npc, npc.placed.properties.route)

    def _escort(self, npc: Fixture, stop: int) -> None:
        """Follow an NPC along its route. It swims straight to each waypoint, and waits there for what it needs."""
        if (npc.placed.id, f"to {stop}") in self._visited or not (waypoint := self._fixtures.get(stop)):
            return
        self._visited.add((npc.placed.id, f"to {stop}"))
        about = waypoint.placed.properties
        assert isinstance(about, WaypointProperties)
        self.reach(waypoint)
        if about.needs or not about.next:
            self._listener.move(npc, waypoint)

        def carry_on() -> None:
            if self.ranges.may_hold(about.needs):
                if (used := self._fixtures.get(about.use)) and not used.role.to:
                    self.reach(used)
                self._escort(npc, about.next)

        self._watch(carry_on, about.needs)
