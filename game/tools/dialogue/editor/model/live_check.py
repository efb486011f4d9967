"""Runs `check` on a draft as it is typed, in a thread so that the window never waits for it."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.dialogue import Graph, graph_of
from game.content.findings import Findings
from game.content.problems import Problem
from game.content.rules import Set, folded
from game.content.tables import load_tables
from game.tools.check.cues import check_cues_on
from game.tools.check.level import check_conversation
from game.tools.check.stories import check_conversations
from game.tools.check.stories.lines import speakers_in
from game.tools.check.stories.neighbours import levels_around
from game.tools.dialogue.editor.model.cards import Cards
from game.tools.dialogue.editor.model.wording import reworded
from game.ui.kit.fonts import one_font_for

_LULL = 0.2  # s without an edit before it begins


@dataclass(frozen=True)
class CheckResult:
    problems: list[tuple[str | None, Problem]]  # each with its card, errors first
    speakers: list[str]  # whom a line may be given to
    actors: list[str]  # the names on its map
    opening: str  # the variables that its map begins with, as effects
    font: Path  # the one that has most of its letters


def graph_from(path: Path, cards: Cards, findings: Findings, *, is_scene: bool) -> Graph:
    return graph_of(path, {name: dict(card.fields) for name, card in cards.items()}, findings, is_scene=is_scene)


def card_names(cards: Cards) -> dict[str, str]:
    """Return the cards' names, keyed by the `where` that a problem would have."""
    return {f'node "{form}"': name for name in cards for form in (folded(name), name)}


def check_cards(path: Path, cards: Cards, *, is_scene: bool = False) -> CheckResult:
    findings, tables, levels = Findings(), load_tables(), levels_around([path])
    graph = graph_from(path, cards, findings, is_scene=is_scene)
    check_conversation(graph, tables, findings)
    check_conversations([graph], tables, findings)
    for level in levels[:1]:
        check_cues_on(replace(level, graphs={path.name: graph}), findings)
    names, problems = card_names(cards), []
    for problem in sorted(findings.problems, key=lambda problem: problem.severity):
        name = names.get(problem.where)
        problems.append((name, replace(problem, message=reworded(problem.message, cards.get(name or "")))))
    read = {clause.variable for node in graph.nodes.values() for clause in node.when.clauses}
    opening = [step for level in levels[:1] for step in level.opening.steps if isinstance(step, Set)]
    return CheckResult(
        problems,
        sorted(speakers_in(levels[:1], tables)),
        sorted(name for level in levels[:1] for name in level.named if name),
        ", ".join(f"{step.variable} = {step.number}" for step in opening if step.variable in read),
        one_font_for("".join(f"{name}{card.text('text')}{card.quest.text('text')}" for name, card in cards.items())),
    )


class BackgroundChecker:
    def __init__(self, path: Path) -> None:
        self._path, self._thread = path, ThreadPoolExecutor(1, "dialogue check")
        self._latest: Cards | None = None
        self._read: Cards | None = None
        self._since = 0.0
        self._reading: Future[CheckResult] | None = None

    def poll(self, cards: Cards, *, is_scene: bool) -> CheckResult | None:
        """Start a check after a pause in the edits. Return the result for these cards once, when it is ready."""
        if cards is not self._latest:
            self._latest, self._since = cards, time.monotonic()
        if self._reading and self._reading.done():
            result, self._reading = self._reading.result(), None
            if cards is self._read:
                return result
            self._read = None  # or an undo back to those cards would get no result
        if not self._reading and cards is not self._read and time.monotonic() - self._since > _LULL:
            self._read, self._reading = cards, self._thread.submit(check_cards, self._path, cards, is_scene=is_scene)
        return None

    def close(self) -> None:
        self._thread.shutdown()
