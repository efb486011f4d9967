"""Drops talk in passing whose moment has gone. Its effects always run, so the story never depends on what was said."""

from typing import TYPE_CHECKING

from game.core.command import Player
from game.core.geometry import apart
from game.core.moves import MoveState
from game.sim.story.conversation import Conversation

if TYPE_CHECKING:
    from game.sim.world import World


def can_be_dropped(talk: Conversation, world: "World") -> bool:
    return _is_in_passing(talk, world) and not world.level.graphs[talk.graph].has_choices


def pass_over(file: str, world: "World") -> bool:
    """Run a conversation's effects with nothing said. Return False for a scene or one with choices, which must wait."""
    graph = world.level.graphs[file]
    if graph.is_scene or graph.has_choices:
        return False
    talk = Conversation(file, Player.DUSTIN, is_silent=True)
    talk.begin(graph, world.story, world.tub)
    talk.drop(graph, world.story, world.tub)
    return True


def drop_line_if_out_of_place(talk: Conversation, world: "World") -> None:
    """Pass over a line that has just begun, if what it is about is not near a duck."""
    if talk.since != world.tub.tick or talk.page or not _is_in_passing(talk, world):
        return
    if about := world.level.graphs[talk.graph].nodes[talk.node].about:
        named = world.level.named.get(about, ())
        there = (world.things.get(it.id, it) for it in named if world.story.holds(it.properties.when))
        if not any(apart(it, world.nearest_duck(it)) <= world.tub.tuning.talk.earshot for it in there):
            talk.pass_over_line(world.tub)


def _is_in_passing(talk: Conversation, world: "World") -> bool:
    return not talk.stage and world.duck(talk.player).state is not MoveState.TALKING
