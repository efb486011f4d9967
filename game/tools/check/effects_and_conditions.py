"""Lists all the effects and conditions of a level, in its map and its conversations, each with where it is written."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.content.dialogue import Graph, Node
from game.content.maps.loading import LoadedMap
from game.content.properties import of_type
from game.content.rules import Conditions, Effect, Effects


class Place(NamedTuple):
    file: Path
    where: str


def nodes_of(*graphs: Graph) -> Iterator[tuple[Place, Node]]:
    return ((Place(graph.path, f'node "{node.id}"'), node) for graph in graphs for node in graph.nodes.values())


def effects_of(node: Node) -> tuple[Effect, ...]:
    return (*node.do.steps, node.quest) if node.quest else node.do.steps


def effects_in(loaded: LoadedMap) -> Iterator[tuple[Place, Effect]]:
    level = loaded.level
    yield from ((Place(level.path, "map"), effect) for effect in level.opening.steps)
    for id_, placed in level.objects.items():
        for effects in of_type(placed.properties, Effects):
            yield from ((Place(level.path, loaded.places[id_]), effect) for effect in effects.steps)
    for place, node in nodes_of(*level.graphs.values()):
        yield from ((place, effect) for effect in effects_of(node))


def conditions_in(loaded: LoadedMap) -> Iterator[tuple[Place, Conditions]]:
    level = loaded.level
    for id_, placed in level.objects.items():
        for conditions in filter(None, of_type(placed.properties, Conditions)):
            yield Place(level.path, loaded.places[id_]), conditions
    yield from ((place, node.when) for place, node in nodes_of(*level.graphs.values()) if node.when)
