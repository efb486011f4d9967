"""Runs every check on one map and the files that it names."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.bots.detours import load_detours
from game.bots.route import load_route
from game.content.dialogue import Graph
from game.content.files import ContentError
from game.content.findings import Findings
from game.content.level import Level
from game.content.maps.loading import LoadedMap, read_level
from game.content.problems import Code, Problem
from game.content.tables import Tables, load_tables
from game.kinds.registry import CLASSES
from game.sim.jumps.envelope import measure_envelope
from game.tools.check.artwork import check_artwork
from game.tools.check.cues import check_cues, check_cues_on
from game.tools.check.displayed_text import check_lettering, check_lines
from game.tools.check.ducklings import check_ducklings
from game.tools.check.inherited_variables import inherited_by
from game.tools.check.objects import check_doors, check_overlaps, check_placement, check_properties
from game.tools.check.reach.verdicts import judge_reach
from game.tools.check.stories import check_graph, check_story
from game.tools.check.unknown_names import check_names

# With a layer unread there is no telling where ducks can go, and a map past a limit is to be refused quickly.
_NOT_FOLLOWED = (Code.BAD_LAYER, Code.UNSUPPORTED, Code.OVER_LIMIT)


@dataclass(frozen=True)
class Examination:
    level: Level | None  # if it can be played, which it may be in spite of errors
    problems: list[Problem]
    sources: tuple[Path, ...]  # every file read or looked for


def examine(path: Path, *, reach: bool = False) -> Examination:
    """Check a map. `reach` adds the slow parts: following the ducks from their spawns, and exploring the
    conversations.
    """
    findings, playable = Findings(), None
    findings.sources[path] = None
    try:
        loaded = read_level(path, CLASSES, load_tables(), findings)
    except ContentError as error:
        findings.add(error.problem)
    else:
        playable = None if findings.errors else replace(loaded.level, jumps=measure_envelope(loaded.level))
        check_properties(loaded, findings)
        check_names(loaded, findings)
        if not findings.errors:  # whatever was to open a door may be what is wrong
            check_doors(loaded, findings)
        check_cues_on(loaded.level, findings)
        check_artwork(loaded, findings)
        check_lettering(loaded, findings)
        check_ducklings(loaded, findings)
        for graph in loaded.level.graphs.values():
            check_conversation(graph, loaded.level.tables, findings)
        check_overlaps(loaded, findings)
        misplaced = check_placement(loaded, findings)
        if reach and not any(problem.code in _NOT_FOLLOWED for problem in findings.errors):
            _check_reach(loaded, misplaced, findings)
            check_story(loaded, findings)
        if playable:
            _check_route(playable, findings)
    return Examination(playable, findings.problems, tuple(findings.sources))


def check_conversation(graph: Graph, tables: Tables, findings: Findings) -> None:
    check_lines(graph, findings)
    check_cues(graph, tables, findings)
    check_graph(graph, tables, findings)


def _check_reach(loaded: LoadedMap, misplaced: set[int], findings: Findings) -> None:
    path, caveat = loaded.level.path, " This may follow from the other errors." * bool(findings.errors)
    short_of_ducklings = {problem.where for problem in findings.errors if problem.code is Code.TOO_FEW_DUCKLINGS}
    for id_, code, message in judge_reach(loaded.level, inherited_by(loaded)):
        where = loaded.places[id_]
        if id_ not in misplaced and not (code is Code.NEVER_HOLDS and where in short_of_ducklings):
            findings.note(path, where, code, message + caveat)


def _check_route(level: Level, findings: Findings) -> None:
    findings.sources.update(dict.fromkeys(level.bot_files))
    for load in (load_route, load_detours):
        try:
            load(level)
        except ContentError as error:
            findings.note(error.problem.file, error.problem.where, Code.BAD_ROUTE, error.problem.message)
