"""The trial that parts the ducks at every change of the story, sends them back to the checkpoint, and has bots finish.

Playing every case to the end would take hours. So cases are forked from one run, a case is dropped if it gives a world
that was already tried, and bots stop once they are where other bots have been seen to finish from.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple

from game.bots.bot import NEAR, Bot, object_ids
from game.bots.nav.following import Follower
from game.bots.nav.grid import NavGrid
from game.bots.pair import GRID_EVERY, BotPair, Seat
from game.bots.route import Leg, load_route
from game.bots.task import Task
from game.content.level import Level
from game.content.rules import Add, Conditions, Set, SwingDoor, folded
from game.core.command import AT_REST, Player, RestartCheckpoint, ticks
from game.core.frame import DuckView
from game.core.geometry import apart
from game.kinds.story.hint import HINT
from game.kinds.story.tutorial import TUTORIAL
from game.kinds.story.zone import ZoneProperties
from game.kinds.switches.switch import SwitchProperties
from game.sim.save.carry_over import resumed
from game.sim.save.delta import Baseline, SaveDelta
from game.sim.save.snapshot import Snapshot
from game.sim.world import World
from game.tools.bot_run import bot_frames
from game.tools.trials.verdict import PATIENCE, Verdict, checkpoint_of, outcome

_FORK_EVERY = ticks(1)  # a case begins one or two of these before the story changes
_BEHIND_TIME, _AHEAD_TIME = ticks(5), ticks(15)  # for which one duck plays on alone
_STALLED = ticks(1.2)  # of getting nowhere, after which it tries its next task
_MOST_STALLS = 3
_SLACK = ticks(40)  # for a leg, besides twice what it took in the first run
_SAME_PLACE = 200.0  # px
_CHOICES = 0  # the bots' seed


class _Change(NamedTuple):
    """A change of the story in the first run."""

    what: str
    leg: int
    before: Snapshot
    after: Snapshot


class _Milestone(NamedTuple):
    """How things stand as bots begin a leg or reach a checkpoint."""

    state: Hashable
    ducks: tuple[DuckView, DuckView]


class Stranding:
    def __init__(self, level: Level, watch: Callable[[World], None] = lambda world: None) -> None:
        """Makes the first run, which is a plain bot run. `watch` is called after each of its ticks."""
        self._level, self._route, self._grid = level, load_route(level), NavGrid(level)
        self._baseline = Baseline(level)
        self._fleeting = _fleeting_variables(level)
        read = sorted(_variables_read(level, self._route).items())
        self._relevant = {name: ceiling for name, ceiling in read if name not in self._fleeting}
        self._durations: Counter[int] = Counter()  # ticks that each leg took in the first run
        self._forked_at: set[int] = set()
        self._finishable: dict[Hashable, list[tuple[DuckView, DuckView]]] = defaultdict(list)
        self._tried: set[Hashable] = set()
        self._changes, self._first_verdict = self._first_run(watch)

    def verdicts(self, only: Collection[str] = ()) -> Iterator[Verdict]:
        """Yields a verdict for each change of the story or, where it fails, one for each failure.

        `only` narrows it to the changes whose descriptions hold one of these texts.
        """
        changes, verdict = self._changes, self._first_verdict
        if not verdict.passed:
            yield verdict
            return
        for text in only:
            if not any(folded(text) in change.what for change in changes):
                yield Verdict(False, f'no change of the story is called "{text}"')
        for number, change in enumerate(changes):
            if not only or any(folded(text) in change.what for text in only):
                tries = [self._finish(world, f"{change.what}: {how}") for world, how in self._cases(change, number)]
                failures = [tried for tried in tries if not tried.passed]
                yield from failures or [Verdict(True, f"{change.what}: {len(tries)} new worlds")]

    def _first_run(self, watch: Callable[[World], None]) -> tuple[list[_Change], Verdict]:
        world, bots = World(self._level), BotPair(self._level, _CHOICES, grid=self._grid)
        forks = deque([(world.snapshot(), 0)], maxlen=2)
        changes: list[_Change] = []
        milestones, position, story = [], (-1, 0), self._story_of(world)
        for frame in bot_frames(world, bots, patience=PATIENCE):
            watch(world)
            self._durations[bots.leg] += 1
            if position != (position := (bots.leg, world.progress.checkpoint)):
                milestones.append(self._milestone(world, bots.leg))
            was, story = story, self._story_of(world)
            if story != was and not frame.complete:
                what = ", ".join(sorted(story - was)) or "a quest is done"
                changes.append(_Change(what, forks[0][1], forks[0][0], world.snapshot()))
            if frame.tick % _FORK_EVERY == 0:
                forks.append((world.snapshot(), bots.leg))
        self._trust(milestones)
        return changes, outcome(world, bots.leg, "the first run")

    def _cases(self, change: _Change, number: int) -> Iterator[tuple[World, str]]:
        """Yields the worlds that have not been tried yet. Restarting and reloading take turns."""
        for count, (world, how) in enumerate(self._partings(change), number):
            if (key := (self._state_of(world), world.progress.checkpoint)) in self._tried:
                continue
            self._tried.add(key)
            if count % 2:
                copy = World(self._level, saved=world.snapshot())
                copy.step((AT_REST, AT_REST), [RestartCheckpoint()])
                yield copy, f"{how}, restarted"
            else:
                written = msgspec.json.encode(self._baseline.delta_of(world.snapshot()))
                yield resumed(msgspec.json.decode(written, type=SaveDelta), self._baseline, {}), f"{how}, reloaded"

    def _partings(self, change: _Change) -> Iterator[tuple[World, str]]:
        yield World(self._level, saved=change.after), "together"
        if change.before.tick in self._forked_at:
            return
        self._forked_at.add(change.before.tick)
        legs = self._route[change.leg :]
        for duck in Player:
            own = [task for leg in legs for task in leg.tasks(duck)]
            for world in self._play_alone(change.before, duck, own, _BEHIND_TIME):
                yield world, f"{duck.partner.name.title()} left behind"
            later = [task for leg in legs[1:] for task in (*leg.tasks(duck), *leg.tasks(duck.partner))]
            onward = [task for task in dict.fromkeys(later) if not task.is_help]
            for world in self._play_alone(change.before, duck, onward, _AHEAD_TIME):
                yield world, f"{duck.name.title()} gone ahead"

    def _play_alone(self, start: Snapshot, duck: Player, tasks: list[Task], duration: int) -> Iterator[World]:
        """Yields the world at each change that one duck brings about, while its partner's pad is at rest."""
        world = World(self._level, saved=start)
        frame, story, stalls = world.frame, self._story_of(world), 0
        pilot = Follower(duck, self._level, self._grid, frame, _CHOICES)  # it gives up cheaply where there is no way
        seat = Seat(Bot(pilot, object_ids(self._level), lambda: False), None)
        self._grid.look(frame)
        for task in tasks:
            seat.begin(Leg(both=(task,)))
            anchor, moved_at = frame.duck(duck), frame.tick
            while not seat.is_done and frame.tick - moved_at < _STALLED:
                if frame.tick % GRID_EVERY == 0:
                    self._grid.look(frame)
                pad = seat.command(frame)
                frame = world.step((pad, AT_REST) if duck is Player.DUSTIN else (AT_REST, pad))
                if frame.complete or frame.tick - start.tick > duration:
                    return
                if apart(frame.duck(duck), anchor) > NEAR:
                    anchor, moved_at = frame.duck(duck), frame.tick
                if story != (story := self._story_of(world)):
                    yield world
            if (stalls := stalls + (not seat.is_done)) == _MOST_STALLS:
                return

    def _finish(self, world: World, how: str) -> Verdict:
        what = f"{how} at {checkpoint_of(world)}"
        bots, milestones = BotPair(self._level, _CHOICES, grid=self._grid), []
        position, furthest, deadline = (-1, 0), -2, 0  # bots are on leg -1 while they hear a conversation out
        for frame in bot_frames(world, bots, patience=PATIENCE):
            leg = bots.leg
            if position != (position := (leg, world.progress.checkpoint)):
                milestones.append(self._milestone(world, leg))
                if self._is_finishable(milestones[-1]):
                    break
            if leg > furthest:
                furthest, deadline = leg, frame.tick + 2 * self._durations[leg] + _SLACK
            elif frame.tick > deadline:
                return outcome(world, leg, what)
        else:
            if not world.frame.complete:
                return outcome(world, bots.leg, what)
        self._trust(milestones)
        return Verdict(True, what)

    def _story_of(self, world: World) -> frozenset[str]:
        """Returns the variables, gates, quests and checkpoint, each in words."""
        story = world.story
        return frozenset(
            (
                *(f"{name} = {number}" for name, number in story.variables.items() if name not in self._fleeting),
                *(f"{'>' if is_open else '!'}{name}" for name, is_open in story.doors.items()),
                *(f"quest {quest.id}" for quest in story.quests),
                checkpoint_of(world),
            )
        )

    def _state_of(self, world: World) -> Hashable:
        """Returns all of the story that bears on how the level goes on, and who has which tool."""
        story, talk = world.story, world.conversation
        nodes = self._level.graphs[talk.graph].nodes.values() if talk else ()
        effects_to_come = talk.graph if talk and any(node.do.steps or node.quest for node in nodes) else None
        variables = tuple(
            min(story.variables[name], ceiling) if name in story.variables else None
            for name, ceiling in self._relevant.items()
        )
        return variables, frozenset(story.doors.items()), effects_to_come, tuple(duck.tool for duck in world.ducks)

    def _milestone(self, world: World, leg: int) -> _Milestone:
        ducks = world.frame.ducks
        return _Milestone((leg, self._state_of(world), tuple((duck.carrying, duck.riding) for duck in ducks)), ducks)

    def _trust(self, milestones: list[_Milestone]) -> None:
        for milestone in milestones:
            self._finishable[milestone.state].append(milestone.ducks)

    def _is_finishable(self, milestone: _Milestone) -> bool:
        return any(all(map(self._is_beside, milestone.ducks, ducks)) for ducks in self._finishable[milestone.state])

    def _is_beside(self, duck: DuckView, other: DuckView) -> bool:
        return apart(duck, other) < _SAME_PLACE and abs(duck.floor - other.floor) < self._level.tables.tuning.duck.step


def _fleeting_variables(level: Level) -> set[str]:
    """Returns the variables that a switch sets only for as long as it is held."""
    switches = (placed.properties for placed in level.objects.values())
    undone = (effect for switch in switches if isinstance(switch, SwitchProperties) for effect in switch.undo.steps)
    return {effect.variable for effect in undone if isinstance(effect, Add | Set)}


def _variables_read(level: Level, route: tuple[Leg, ...]) -> dict[str, int]:
    """Returns the variables that an object, a conversation or a leg reads, each with the highest value that matters.

    Nearly every case ends with other finds than the first run, so finds count only where an object that acts, or a
    line that works a door, depends on them.
    """
    nodes = [node for graph in level.graphs.values() for node in graph.nodes.values()]
    objects = [placed for placed in level.objects.values() if placed.kind not in (HINT.name, TUTORIAL.name)]
    acting = [it for it in objects if not isinstance(it.properties, ZoneProperties) or it.properties.do.steps]
    read = _ceilings_in(
        *(value for placed in level.objects.values() for value in astuple(placed.properties)),
        *(node.when for node in nodes),
        *(conditions for leg in route for conditions in (leg.until, leg.when)),
    )
    decisive = _ceilings_in(
        *(value for placed in acting for value in astuple(placed.properties)),
        *(node.when for node in nodes if any(isinstance(effect, SwingDoor) for effect in node.do.steps)),
    )
    return {name: top for name, top in read.items() if name in decisive or name not in ("ducklings", "secrets")}


def _ceilings_in(*values: object) -> dict[str, int]:
    clauses = (clause for value in values if isinstance(value, Conditions) for clause in value.clauses)
    return dict(sorted((it.variable, it.number + (it.comparison not in (">=", "<"))) for it in clauses))
