"""Reads ahead in a scene for its next shot. It changes nothing, and a wrong guess costs only a slow picture."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.content.staging import DUCKS, FLOCK
from game.core.command import Vec
from game.core.frame import Subject
from game.core.geometry import Located
from game.sim.cutscenes.casting import visible_things_named
from game.sim.cutscenes.stage import Performer, Stage
from game.sim.story.conversation import Conversation
from game.sim.story.dialogue_runner import what_follows
from game.sim.things.thing import Thing

if TYPE_CHECKING:
    from game.sim.world import World

_NODES_AHEAD = 6


def forecast(talk: Conversation, stage: Stage, world: "World") -> tuple[tuple[Subject, ...], float | None]:
    """Return the subjects and the zoom of the next cue that turns the camera, if one is near."""
    graph = world.level.graphs[talk.graph]
    node, marks = graph.nodes[talk.node], dict[str, str]()
    for _ in range(_NODES_AHEAD):
        if not (following := what_follows(graph, node, world.story)):
            break
        if cue := (node := following[0]).staging:
            marks |= {mark.who: mark.at for mark in cue.mark}
            if cue.look:
                places = (place for name in cue.look for place in _places(marks.get(name, name), stage, world))
                return tuple(_subject(it, cue.pan, world) for it in places), cue.zoom
    return (), None


def _subject(it: Located, pan: Vec, world: "World") -> Subject:
    spot = Subject(it.x + pan[0], it.y + pan[1], world.tub.floor_at(it.x, it.y))
    return replace(spot, radius=it.radius) if isinstance(it, Performer | Thing) else spot


def _places(name: str, stage: Stage, world: "World") -> list[Located]:
    if name in (*DUCKS, FLOCK):
        return [*world.ducks]
    things = visible_things_named(name, world)
    return [stage.performers.get(it.id) or it for it in things] or [*world.level.named.get(name, ())]
