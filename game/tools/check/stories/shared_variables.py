"""Works out what the levels and conversations that share variables can leave in them for each other."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.content.dialogue import Graph
from game.content.level import Level, MapObject
from game.content.properties import NamesDialogue, Properties, marked, of_type
from game.content.rules import Add, Conditions, Effect, Effects
from game.kinds.story.npc import NpcProperties
from game.kinds.story.rule import TriggerProperties
from game.sim.story.state import Story
from game.tools.check.stories.approximation import Approximation, Outside
from game.tools.check.stories.changes import Changes, changes_of
from game.tools.check.stories.graph import GraphShape
from game.tools.check.stories.neighbours import identity
from game.tools.check.stories.value_sets import on_variables

_CAUGHT = ("fish", "trash")  # in any water, and without end
_FOUND = ("ducklings", "secrets")  # counted afresh in each level
_PATIENCE = 6  # approximations of one conversation, after which all its effects are taken to be possible


@dataclass(frozen=True)
class _Home:
    """A level in which a conversation is played."""

    level: str
    opening: Mapping[str, int]
    surely_set: set[str]  # by the time that it begins


class SharedVariables:
    def __init__(self, levels: Sequence[Level], shapes: Iterable[GraphShape]) -> None:
        """The `shapes` stand in for the levels' own copies of those conversations."""
        self._shapes = {identity(shape.graph.path): shape for shape in shapes}
        self._homes: defaultdict[str, list[_Home]] = defaultdict(list)
        self._changes: defaultdict[str, dict[str, Changes]] = defaultdict(dict)  # by variable, then by file
        self._levels_of: defaultdict[str, set[str]] = defaultdict(set)
        self._openings = [_opening(level) for level in levels]
        for level, opening in zip(levels, self._openings, strict=True):
            self._levels_of[name := identity(level.path)].add(name)
            self._note(name, changes_of(_effects(level)))
            for graph, surely_set in _conversations(level):
                self._homes[file := identity(graph.path)].append(_Home(name, opening, surely_set))
                self._levels_of[file].add(name)
                if file not in self._shapes:
                    self._shapes[file] = GraphShape(graph, ())
        nodes = (node for shape in self._shapes.values() for node in shape.graph.nodes.values())
        self.variables = {effect.variable for node in nodes for effect in on_variables(node.do)}
        self.variables.update(self._changes, Story().variables, *self._openings)
        self._approximations: dict[str, Approximation] = {}
        self._settle()

    def approximation(self, shape: GraphShape) -> Approximation:
        return self._approximations[identity(shape.graph.path)]

    def is_chosen_earlier(self, shape: GraphShape, variable: str) -> bool:
        """Say whether another level sets the variable to 0. Unset then means that that level was skipped, which is no
        mistake.
        """
        levels = self._levels_of[identity(shape.graph.path)]
        setters = (file for file, changes in self._changes[variable].items() if 0 in changes.sets)
        return any(self._levels_of[file] and levels.isdisjoint(self._levels_of[file]) for file in setters)

    def _settle(self) -> None:
        """Approximate each conversation until nothing changes. Only effects that can be reached count, and each may
        open more.
        """
        readers = defaultdict(list)
        for file, shape in self._shapes.items():
            for variable in shape.value_sets:
                readers[variable].append(file)
        due, tries = dict.fromkeys(self._shapes), Counter[str]()
        while due:
            del due[file := next(iter(due))]
            shape, outside = self._shapes[file], self._outside(file)
            if file in self._approximations and self._approximations[file].outside == outside:
                continue
            self._approximations[file] = approximation = Approximation(shape, outside)
            tries[file] += 1
            vertices = approximation.cases if tries[file] < _PATIENCE else shape.linked
            for variable in self._note(file, changes_of((step, True) for r in vertices for step in r.node.do.steps)):
                due.update(dict.fromkeys(readers[variable]))

    def _note(self, file: str, changes: Mapping[str, Changes]) -> list[str]:
        """Record a file's changes. Return the variables for which they add anything."""
        news = []
        for variable, change in changes.items():
            before = self._changes[variable].get(file, Changes())
            merged = Changes(before.sets | change.sets, max(before.up, change.up), max(before.down, change.down))
            if merged != before:
                self._changes[variable][file] = merged
                news.append(variable)
        return news

    def _outside(self, file: str) -> Outside:
        shape, homes = self._shapes[file], self._homes[file]
        first, shared = 0, []
        for variable, value_set in shape.value_sets.items():
            changes = self._changes_beside(file, variable)
            starts = [home.opening.get(variable) for home in homes] or [Story().variables.get(variable)]
            values = value_set.reached(starts, changes)
            if variable not in self.variables:
                values = value_set.whole  # reported once as never set, and not again for all that lies behind it
            elif homes and all(variable in home.surely_set for home in homes):
                values = values & value_set.bands or values
            first |= values
            if variable in shape.written and changes != Changes():
                shared.append((value_set, changes))
        return Outside(first, shape.own, tuple(shared))

    def _changes_beside(self, file: str, variable: str) -> Changes:
        levels = self._levels_of[file]
        others = [
            changes
            for other, changes in self._changes[variable].items()
            if other != file and (variable not in _FOUND or not levels or levels & self._levels_of[other])
        ]
        if variable in _CAUGHT or (variable in _FOUND and not levels):
            others.append(Changes(up=math.inf))
        if variable not in _FOUND:  # what is carried in from another level wins over the map's own `do`
            homes = [home.opening for home in self._homes[file]]
            carried = (each[variable] for each in self._openings if variable in each and each not in homes)
            others.append(Changes(frozenset(carried)))
        return Changes.together(others)


def _opening(level: Level) -> dict[str, int]:
    story = Story()
    story.run(level.opening)
    return story.variables


def _effects(level: Level) -> Iterator[tuple[Effect, bool]]:
    for placed in level.objects.values():
        role = placed.properties.role(level.tables)
        yield from ((step, role.repeats) for each in of_type(placed.properties, Effects) for step in each.steps)
        yield from ((Add(variable, 1), role.repeats) for variable in role.counts)


def _conversations(level: Level) -> Iterator[tuple[Graph, set[str]]]:
    """Yield each conversation that an object begins, with the variables that have been set by then."""
    parts = {tag: file for file, graph in reversed(level.graphs.items()) for tag in graph.speakers}
    for placed in level.objects.values():
        files = [getattr(placed.properties, name) for name, _ in marked(placed.properties, NamesDialogue)]
        if not files and isinstance(placed.properties, NpcProperties):
            files = [parts.get(placed.name)]
        yield from ((level.graphs[file], _surely_set(placed)) for file in files if file in level.graphs)


def _surely_set(placed: MapObject[Properties]) -> set[str]:
    about = placed.properties
    done = on_variables(about.do) if isinstance(about, TriggerProperties) else []
    return _needed(about.when) | {effect.variable for effect in done}


def _needed(conditions: Conditions) -> set[str]:
    needed: set[str] = set()
    for place, clause in enumerate(conditions.clauses):
        needed = needed & {clause.variable} if clause.either and place else needed | {clause.variable}
    return needed
