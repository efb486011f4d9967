"""Whoever is talked to twice running says something new, at any point of the story."""

import copy
import itertools
from collections import defaultdict

import pytest

from game.content.maps.loading import chapters
from game.sim.story.dialogue_runner import visit, what_follows
from game.sim.story.state import Story
from game.sim.things.story.npc import Npc
from game.sim.world import World
from tests.support.bot_runs import level_of
from tests.support.chat import CHAT
from tests.support.paths import TESTS
from tests.support.tub import a, tub_from


def stories_for(graph):
    """Yields a Story for each way in which the graph's conditions can fall."""
    values = defaultdict(set)
    for node in graph.nodes.values():
        for clause in node.when.clauses:
            values[clause.variable] |= {0, clause.number}
    for numbers in itertools.product(*values.values()):
        story = Story()
        story.variables.update(zip(values, numbers, strict=True))
        yield story


def talks(graph, story, node=None):
    """Yields the lines of each way through the graph, and the Story after it."""
    node, story = node or graph.nodes[graph.start], copy.deepcopy(story)
    visit(node, story)
    said = {node.text} if node.kind == "line" else set()
    if not (following := what_follows(graph, node, story)):
        yield said, story
    for onward in following:
        yield from ((said | rest, after) for rest, after in talks(graph, story, onward))


def repeats_in(world):
    """Returns who can be made to say nothing new, with what they say. A scene is played only once."""
    return {
        (npc.placed.name, *sorted(second))
        for npc in world.things.values()
        if isinstance(npc, Npc) and (graph := world.level.graphs.get(npc.dialogue)) and not graph.is_scene
        for story in stories_for(graph)
        for first, between in talks(graph, story)
        for second, _ in talks(graph, between)
        if second <= first
    }


@pytest.mark.parametrize("level", [*chapters(), pytest.param(str(TESTS.parent / "levels/shelf/shelf.tmx"), id="shelf")])
def test_a_second_talk_has_a_line_that_the_first_had_not(level):
    assert repeats_in(World(level_of(level))) == set()


def test_a_character_with_one_speech_is_found_out():
    tub = tub_from("1 2 N", {"chat.toml": CHAT}, N=a("npc", name="grandma", dialogue="chat.toml"))
    assert repeats_in(tub.world) == {("grandma", "One.", "Two.")}
