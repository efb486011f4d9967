"""What a card shows on the canvas."""

import functools
from itertools import islice
from typing import NamedTuple

from game.content.problems import Problem
from game.content.rules import folded
from game.content.tables import load_tables
from game.tools.dialogue.editor.model.cards import Card
from game.tools.dialogue.editor.model.directions import rows_of, summary
from game.tools.dialogue.editor.model.wording import wrapped
from game.tools.dialogue.editor.style import LETTERS, SEVERITY, colour_of
from game.ui.kit.palette import BLUE, INK, MINT, SOFT_INK, Colour, mix

_LETTERS_A_LINE = 26
_MOST_DIRECTIONS = 10
_WHEN, _DO = mix(BLUE, INK, 0.2), mix(MINT, INK, 0.4)


class Face(NamedTuple):
    kind: str
    title: str
    colour: Colour
    rows: tuple[tuple[str, Colour], ...]
    severity: str  # of its worst problem, if it has any

    @property
    def height(self) -> float:
        """The card's height, without the row that names its problem, which comes and goes too often to move the others
        for.
        """
        rows = self.rows[: -1 if self.severity else None]
        return 42 + sum((text.count("\n") + 1) * LETTERS + 4 for text, _ in rows)

    def jumping_to(self, links: tuple[str, ...]) -> "Face":
        more = f" +{len(links) - 1}" if len(links) > 1 else ""
        (name, colour), *rows = self.rows
        return self._replace(rows=((f"{name[:14]} » {links[0][:12]}{more}", colour), *rows))


def face_of(name: str, card: Card, problem: Problem | None) -> Face:
    speaker = folded(card.text("speaker"))
    rows = [(_wrapped(name, 1), SOFT_INK)]
    if when := card.items("when"):
        clauses = (clause if clause.strip().startswith(("&", "|")) else f"& {clause}" for clause in when[1:])
        rows.append((_wrapped(" ".join(["if", when[0], *clauses]), 3), _WHEN))
    if text := card.text("text"):
        rows.append((_wrapped(text, 6), INK))
    rows += [(_wrapped(summary(card, row), 2), INK) for row in islice(rows_of(card), _MOST_DIRECTIONS)]
    if card.quest.fields:
        rows.append((_wrapped(f"Quest: {card.quest.text('text')}", 3), INK))
    if do := card.items("do"):
        rows.append((_wrapped(", ".join(do), 3), _DO))
    if problem:
        rows.append((f"! {problem.code.replace('-', ' ')}", SEVERITY[problem.severity]))
    title = load_tables().character(speaker).name if card.kind == "line" else card.kind.title()
    severity = problem.severity if problem else ""
    return Face(card.kind, _wrapped(title or "?", 1), colour_of(card.kind, speaker), tuple(rows), severity)


@functools.lru_cache(maxsize=8192)
def _wrapped(text: str, lines: int) -> str:
    return wrapped(text, _LETTERS_A_LINE, lines)
