"""Carries a world over to a level that may have been edited since: for `play --watch`, and for saves."""

import contextlib
import random
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.content.level import Level
from game.content.rules import Effects, Quest
from game.core.command import AT_REST, RestartCheckpoint
from game.core.frame import Belongings
from game.core.moves import MoveState
from game.kinds.story.checkpoint import CheckpointState
from game.sim.checkpoints import note_gates_shut_earlier
from game.sim.consequences import apply_story_changes
from game.sim.duck.duck import Duck, StateInput
from game.sim.duck.machine import send
from game.sim.registry import THINGS
from game.sim.save.delta import Baseline, Fields, SaveDelta, size_of
from game.sim.save.snapshot import LevelProgress, Snapshot
from game.sim.story.state import Story
from game.sim.things.boating.landing import Landing
from game.sim.things.story.checkpoint import Checkpoint
from game.sim.things.story.npc import Npc
from game.sim.things.story.waypoint import Waypoint
from game.sim.world import World

S = TypeVar("S", bound=Struct)

_TRIAL = 3  # ticks
_MISFIT_ERRORS = (LookupError, AssertionError, AttributeError, TypeError, ValueError, ArithmeticError)


class MisfitError(Exception):
    """The level has changed so much that the world would not run in it."""


def carry_over(delta: SaveDelta, baseline: Baseline) -> World:
    """Build a world from a delta. Objects that are gone or have another class are forgotten, and new ones start
    fresh.
    """
    try:
        world = _rebuilt(delta, baseline)
        snapshot = world.snapshot()
        _try_out(world)
    except _MISFIT_ERRORS as error:
        raise MisfitError from error
    snapshot.history = tuple(_carried_history(delta, baseline))
    return World(baseline.level, saved=snapshot)


def resumed(
    delta: SaveDelta, baseline: Baseline, album: Mapping[str, int], belongings: Belongings | None = None
) -> World:
    """Load a saved game, as if the pair had chosen Restart checkpoint at the moment of saving."""
    world = carry_over(delta, baseline)
    world.story.album |= album  # other chapters may have been fished in since
    world.story.belongings = belongings or world.story.belongings
    world.back_to_checkpoint()
    return World(world.level, saved=world.snapshot())  # a recording begins with a world just as it was made


def carry_story_over(delta: SaveDelta, baseline: Baseline) -> World:
    """Build a world that keeps only the story and the ducks' places. This is the fallback after a MisfitError."""
    dustin, darlene = ({name: duck[name] for name in ("x", "y", "z", "safe_spot")} for duck in delta.ducks)
    story = {"story": delta.world["story"]}
    return carry_over(SaveDelta(delta.tick, story, (dustin, darlene), {}), baseline)


def _carried_history(delta: SaveDelta, baseline: Baseline) -> Iterator[str]:
    """Yield the checkpoint snapshots that still fit the level. If none does, the loaded world stands in for them."""
    for past in delta.history[-2:]:
        with contextlib.suppress(*_MISFIT_ERRORS):
            world = _rebuilt(past, baseline)
            text = msgspec.structs.replace(world.snapshot(), history=()).as_json()
            _try_out(world)
            yield text


def _try_out(world: World) -> None:
    """Run the world for a few ticks. Any class may keep ids and indices in its fields, and only this shows that they
    fit.
    """
    for orders in ((), (RestartCheckpoint(),)):
        for tick in range(_TRIAL):
            world.step((AT_REST, AT_REST), orders if tick == 0 else ())


def _rebuilt(delta: SaveDelta, baseline: Baseline) -> World:
    level, kept = baseline.level, delta.world
    things = dict(_surviving_things(delta, baseline))
    story = _fitted(Story, baseline.world["story"], kept.get("story", {}))
    story.variables = baseline.world["story"]["variables"] | story.variables
    story.quests = [_with_current_text(quest, level) for quest in story.quests]
    settled = {
        "tick": delta.tick,
        "dice": random.Random(delta.tick).getstate(),
        "story": story,
        "progress": _fitted(LevelProgress, baseline.world["progress"], kept.get("progress", {})),
        "ducks": [_fitted(Duck, *each) for each in zip(baseline.ducks, delta.ducks, strict=True)],
        "things": things,
    }
    rest = {name: value for name, value in kept.items() if name not in settled}
    snapshot = _fitted(Snapshot, baseline.world | settled, rest)
    let_go = [duck for duck in snapshot.ducks if _forget_what_is_gone(duck, things)]
    talk, snapshot.conversation = snapshot.conversation, None

    world = World(level, saved=snapshot)
    for duck in let_go:
        send(world.duck(duck.player), StateInput.RESET, world.tub)
    if talk and (graph := level.graphs.get(talk.graph)):
        performers = {number for number in talk.stage.performers if number > 0} if talk.stage else set()
        is_as_it_was = graph.is_scene == bool(talk.stage) and performers <= things.keys()
        if is_as_it_was and {talk.node, *talk.offered} <= graph.nodes.keys():
            world.conversation = talk
        else:  # start it again, so that no effect it had yet to run is lost
            world.converse(talk.graph, world.duck(talk.player), holding=False)
    _repair_references(world)
    apply_story_changes(world)
    return world


def _surviving_things(delta: SaveDelta, baseline: Baseline) -> Iterator[tuple[int, Fields]]:
    for number, kept in delta.things.items():
        placed = baseline.level.objects.get(number)
        if placed and placed.kind == kept.kind and number in baseline.things:
            changes = kept.changes
            if size_of(placed) != kept.size:  # a list may hold an entry for each part of the old shape
                changes = {name: value for name, value in changes.items() if not isinstance(value, list | dict)}
            kind = THINGS[placed.kind]
            yield number, msgspec.to_builtins(_fitted(kind, baseline.things[number], changes))


def _fitted(shape: type[S], fields: Fields, changes: Fields) -> S:
    """Build a `shape` from `fields`, with each of the changes that is still valid for it."""
    with contextlib.suppress(msgspec.ValidationError):
        return msgspec.convert(fields | changes, shape, str_keys=True)
    for name, value in changes.items():
        with contextlib.suppress(msgspec.ValidationError):
            msgspec.convert(fields | {name: value}, shape, str_keys=True)
            fields = fields | {name: value}
    return msgspec.convert(fields, shape, str_keys=True)


def _forget_what_is_gone(duck: Duck, things: dict[int, Any]) -> bool:
    """Drop the duck's references to things that are gone. Return whether it was using or riding one."""
    duck.flock = [number for number in duck.flock if number in things]
    duck.near_npcs = [number for number in duck.near_npcs if number in things]
    duck.bubbles = tuple(number for number in duck.bubbles if number in things)
    duck.target = duck.target if duck.target in things else None
    duck.standing_on = duck.standing_on if duck.standing_on in things else 0
    duck.tool = duck.tool if duck.tool in things else 0
    held = duck.using, duck.riding
    if duck.using not in things:
        duck.using, duck.burdened = None, False
    duck.riding = duck.riding if duck.riding in things else 0
    return held != (duck.using, duck.riding)


def _repair_references(world: World) -> None:
    things, progress = world.things, world.progress
    for duck in world.ducks:
        if duck.state is MoveState.TALKING and not world.conversation:
            world.release(duck)
            send(duck, StateInput.RESET, world.tub)
    for npc in things.values():
        if isinstance(npc, Npc):
            if npc.bound_for and not isinstance(things.get(npc.bound_for), Waypoint):
                npc.bound_for = npc.properties.route  # no waypoint runs its effects twice
                npc.pop_up(npc.x, npc.y)
            if npc.using is not None and not (npc.using in things and things[npc.using].is_busy):
                npc.using = None
                npc.pop_up(npc.x, npc.y)
    if progress.checkpoint and not isinstance(things.get(progress.checkpoint), Checkpoint | Landing):
        passed = [flag for flag in things.values() if isinstance(flag, Checkpoint) and flag.state == CheckpointState.ON]
        progress.checkpoint = max(passed, key=lambda flag: flag.since).id if passed else 0
    note_gates_shut_earlier(world)


def _with_current_text(quest: Quest, level: Level) -> Quest:
    """Return the quest with the level's present text and place, which may have been edited meanwhile."""
    namesakes = {each for each in _quests_in(level) if each.id == quest.id}
    namesakes = {each for each in namesakes if each.text == quest.text} or namesakes
    return namesakes.pop() if len(namesakes) == 1 else quest


def _quests_in(level: Level) -> Iterator[Quest]:
    nodes = [node for graph in level.graphs.values() for node in graph.nodes.values()]
    values = [value for placed in level.objects.values() for value in msgspec.structs.astuple(placed.properties)]
    for effects in (level.opening, *(node.do for node in nodes), *values):
        if isinstance(effects, Effects):
            yield from (effect for effect in effects.steps if isinstance(effect, Quest))
    yield from (node.quest for node in nodes if node.quest)
