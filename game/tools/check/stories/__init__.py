"""Finds faults of logic in a conversation that loads: by itself, and among the levels and conversations around it.

Each conversation becomes a `GraphShape`. `SharedVariables` works out what the rest of the game can do to its variables,
from an `Approximation` of every conversation. A `Search` then plays it, for the exact answers and for the choices that
lead to each problem.
"""

import os
from collections import defaultdict
from collections.abc import Sequence

from game.content.dialogue import Graph
from game.content.findings import Findings
from game.content.level import Level
from game.content.maps.loading import LoadedMap
from game.content.problems import Code, Problem
from game.content.tables import Tables
from game.tools.check.stories.graph import GraphShape
from game.tools.check.stories.lines import check_graph, check_mentions
from game.tools.check.stories.neighbours import levels_around
from game.tools.check.stories.shared_variables import SharedVariables
from game.tools.check.stories.verdicts import Verdicts

__all__ = ["check_conversations", "check_graph", "check_story", "explore"]


def check_story(loaded: LoadedMap, findings: Findings) -> None:
    """Explore the conversations of a map."""
    if graphs := list(loaded.level.graphs.values()):
        explore(graphs, levels_around([graph.path for graph in graphs], loaded.level), findings)


def check_conversations(graphs: Sequence[Graph], tables: Tables, findings: Findings) -> None:
    """Check conversations that were named without a map. They share their variables, and those of any map nearby that
    uses one.
    """
    levels = levels_around([graph.path for graph in graphs])
    check_mentions(graphs, levels, tables, findings)
    explore(graphs, levels, findings)


def explore(graphs: Sequence[Graph], levels: Sequence[Level], findings: Findings) -> None:
    """Report what exploring the graphs finds. Also add to each earlier problem in a node the choices that lead
    there.
    """
    earlier: defaultdict[str, defaultdict[str, list[Problem]]] = defaultdict(lambda: defaultdict(list))
    for problem in findings.problems:
        earlier[problem.file][problem.where.removeprefix('node "').removesuffix('"')].append(problem)

    def has(graph: Graph, node: str, code: Code) -> bool:
        return any(problem.code is code for problem in earlier[os.path.normpath(graph.path)].get(node, ()))

    shapes = [GraphShape(graph, {node for node in graph.nodes if has(graph, node, Code.BAD_VALUE)}) for graph in graphs]
    shared = SharedVariables(levels, shapes)
    for shape in shapes:
        graph, verdicts = shape.graph, Verdicts(shape, shared)
        for node, problems in earlier[os.path.normpath(graph.path)].items():
            if node in shape.vertices and (way := verdicts.way_to(shape.vertices[node])):
                for problem in problems:
                    findings.add_to(problem, way)
        if sum(node.kind == "start" for node in graph.nodes.values()) != 1:
            continue  # which is reported, and leaves no telling what can be reached
        for vertex, code, message in verdicts:
            if not (vertex and code is Code.NEVER_HOLDS and has(graph, vertex.node.id, Code.TOO_FEW_DUCKLINGS)):
                findings.note(graph.path, f'node "{vertex.node.id}"' if vertex else "nodes", code, message)
