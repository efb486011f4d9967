"""Finds doors that an effect shuts for good, with the goal on the other side.

The survey takes no notice of the order of events. This does, for one case: it starts again from where the ducks are
when a door shuts, with all else as open as it ever gets, and looks for the goal or for something that opens it again.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import shapely

from game.content.dialogue import Graph, Node
from game.content.properties import of_type
from game.content.rules import Add, Effect, Effects, Set, SwingDoor
from game.kinds.story.npc import NpcProperties
from game.kinds.switches.door import DoorProperties
from game.sim.story.state import Story
from game.tools.check.reach.fixtures import Fixture, WorkSpot
from game.tools.check.reach.flood import Flood
from game.tools.check.reach.ground import GroundPatch
from game.tools.check.reach.squares import SpatialIndex, widened
from game.tools.check.reach.survey import Survey
from game.tools.check.reach.variable_ranges import VariableRanges

_MOST_SEARCHES = 8  # over the whole map; one that ends early counts for less


class Cause(NamedTuple):
    """An effect, and the object that runs it, by itself or at a node of its conversation."""

    effect: Effect
    fixture: Fixture
    graph: Graph | None = None
    node: Node | None = None


class ShutDoors:
    def __init__(self, survey: Survey, goals: list[Fixture]) -> None:
        self._survey, self._story, self._goals = survey, survey.story, goals
        self._turns_left = 1000 + 2 * _MOST_SEARCHES * len(survey.ducks.reached)
        self._swings, self._changes = defaultdict[SwingDoor, list[Cause]](list), defaultdict[str, list[Cause]](list)
        for cause in self._causes():
            if isinstance(cause.effect, SwingDoor):
                self._swings[cause.effect].append(cause)
            elif isinstance(cause.effect, Add | Set):
                self._changes[cause.effect.variable].append(cause)
        self._rides = SpatialIndex[tuple[WorkSpot, GroundPatch]](survey.layout.ground.squares)
        for end, spots in survey.boarded_at.items():
            for spot in spots:
                self._rides.insert((spot, end), spot.bounds)

    def dead_ends(self) -> Iterator[tuple[Fixture, Fixture]]:
        """Yield each door that can shut the ducks off from the goal, with the object that shuts it."""
        for name in [swing.door for swing in self._swings if not swing.open]:
            doors = [door for door in self._story.doors_named(name) if not door.placed.properties.when]
            for closer in dict.fromkeys(cause.fixture for cause in self._swings[SwingDoor(name, open=False)]):
                if doors and self._turns_left > 0 and self._strands(closer, doors):
                    yield doors[0], closer
                    break

    def _causes(self) -> Iterator[Cause]:
        for id_, fixture in self._survey.layout.fixtures.items():
            if id_ in self._story.worked:
                for effects in of_type(fixture.placed.properties, Effects):
                    yield from (Cause(effect, fixture) for effect in effects.steps)
                for graph in self._story.graphs_of(fixture):
                    for node in self._story.heard[id(graph)]:
                        yield from (Cause(effect, fixture, graph, node) for effect in node.do.steps)

    def _strands(self, closer: Fixture, doors: list[Fixture]) -> bool:
        ways_out = [*self._goals, *self._openers(closer, doors)]
        places = self._triggers(closer)
        if not places or not all(map(_stays_put, (*ways_out, *places))):
            return False
        search = _Search(self._survey, self._rides, doors, ways_out)
        if not search.begin_at(places):
            return False
        while not search.has_found and search.flood.advance():
            self._turns_left -= 1
        return not search.has_found

    def _triggers(self, closer: Fixture) -> list[Fixture]:
        """Return what the ducks are working when the closer runs: the object itself, or whatever makes a rule hold."""
        if closer.role.worked_by != "nothing":
            return [closer]
        if self._story.opening.holds(when := closer.placed.properties.when):
            return self._survey.spawns
        names = {clause.variable for clause in when.clauses}
        if not names.isdisjoint(Story().variables):
            return []  # the game counts those itself, anywhere
        return [cause.fixture for name in names for cause in self._changes.get(name, ())]

    def _openers(self, closer: Fixture, doors: list[Fixture]) -> list[Fixture]:
        """Return all that might open the doors again. If only one thing opens a closed door, and only once, it has been
        used.
        """
        switches = [switch for door in doors for switch in self._story.gates.switches.get(door, ())]
        causes = self._swings.get(SwingDoor(doors[0].placed.name, open=True), [])
        begin_closed = not any(
            isinstance(about := door.placed.properties, DoorProperties)
            and self._story.opening.doors.get(door.placed.name, about.open)
            for door in doors
        )
        spawns = self._survey.spawns
        is_at_the_start = self._triggers(closer) == spawns or any(closer.placed.covers(each.placed) for each in spawns)
        if begin_closed and len(causes) == 1 and causes[0].fixture is not closer and not is_at_the_start:
            return switches + [causes[0].fixture] * self._repeats(causes[0])
        return switches + [cause.fixture for cause in causes]

    def _repeats(self, cause: Cause) -> bool:
        if not (cause.graph and cause.node and cause.fixture.role.repeats):
            return cause.fixture.role.repeats
        counted = {step.variable for step in cause.node.do.steps if isinstance(step, Add) and step.number > 0}
        least = {name: self._story.opening.variables.get(name, 0) + 1 for name in counted if self._only_rises(name)}
        asked = {clause.variable for node in cause.graph.nodes.values() for clause in node.when.clauses}
        afterwards = VariableRanges(least, asked - least.keys())
        for name in least:
            afterwards.allow(Add(name, 1), repeats=True)
        return cause.node.id in _open_nodes(cause.graph, afterwards)

    def _only_rises(self, variable: str) -> bool:
        return all(isinstance(cause.effect, Add) and cause.effect.number > 0 for cause in self._changes[variable])


def _stays_put(fixture: Fixture) -> bool:
    """Say whether a duck has to come to the object's place on the map to work it."""
    role, about = fixture.role, fixture.placed.properties
    roams = role.drifts or (isinstance(about, NpcProperties) and about.route)
    return role.worked_by not in ("nothing", "others") and not roams


def _open_nodes(graph: Graph, ranges: VariableRanges) -> set[str]:
    """Return the nodes that a conversation may still come to. A line that is sure to be open hides those listed after
    it.
    """
    found, waiting = {graph.start}, [graph.start]
    while waiting:
        may_offer = False
        for node in filter(None, map(graph.nodes.get, graph.nodes[waiting.pop()].next)):
            if not ranges.may_hold(node.when):
                continue
            if node.id not in found:
                found.add(node.id)
                waiting.append(node.id)
            may_offer |= node.kind == "choice"
            if not may_offer and not ranges.may_fail(node.when):
                break
    return found


class _Search:
    """Searches the ground that the survey reached for any of some objects, with some doors shut."""

    def __init__(
        self,
        survey: Survey,
        rides: SpatialIndex[tuple[WorkSpot, GroundPatch]],
        doors: list[Fixture],
        sought: Iterable[Fixture],
    ) -> None:
        self._survey, self._rides, squares = survey, rides, survey.layout.ground.squares
        self._gone = survey.story.gone - {door.placed.id for door in doors}
        self._sought = SpatialIndex[WorkSpot](squares)
        for spot in map(survey.layout.spot, sought):
            self._sought.insert(spot, spot.bounds)
        self.flood, self.has_found = Flood(squares, self._step, self._leap), False

    def begin_at(self, fixtures: list[Fixture]) -> bool:
        """Start the search beside these objects. Return whether there is anywhere there to begin."""
        for spot in map(self._survey.layout.spot, fixtures):
            for patch in self._survey.ducks.within(spot.bounds):
                if patch.shut_by <= self._gone and shapely.dwithin(patch.area, spot.area, spot.reach + patch.slack):
                    self.flood.enter(patch)
        return bool(self.flood.reached)

    def _untried(self, source: GroundPatch, margin: float) -> list[GroundPatch]:
        near = self._survey.ducks.within(widened(source.bounds, margin))
        return [each for each in near if each not in self.flood and not each.is_perch and each.shut_by <= self._gone]

    def _step(self, source: GroundPatch) -> None:
        crossings, arc = self._survey.crossings, self._survey.arc(source, launched=True)
        for target in self._untried(source, 1):
            if crossings.steps(source, target, arc):
                self.flood.enter(target)
        self.has_found |= any(
            crossings.works(source, spot, arc, self._gone) for spot in self._sought.within(source.bounds)
        )

    def _leap(self, source: GroundPatch) -> None:
        crossings, arc = self._survey.crossings, self._survey.arc(source, launched=True)
        bounds = widened(source.bounds, furthest := crossings.furthest(source, arc))
        self.has_found |= any(crossings.works(source, spot, arc, self._gone) for spot in self._sought.within(bounds))
        for spot, end in self._rides.within(bounds):
            if end not in self.flood and crossings.works(source, spot, arc, self._gone):
                self.flood.enter(end)
        for target in self._untried(source, furthest):
            if crossings.leaps(source, target, arc, self._gone):
                self.flood.enter(target)
