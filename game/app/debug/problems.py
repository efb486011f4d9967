"""Shows, over play, what is wrong with the level as it was last saved."""

import os
import sys

from game.app.canvas import Canvas, faded_in, sunk
from game.app.debug.watcher import Edit
from game.ui.kit import LEFT, Kit, Piece
from game.ui.kit.palette import CORAL, CREAM, INK, ORANGE, SOFT_INK, WHITE

MOST = 5  # on the card; the terminal has them all
LONGEST = 400  # characters
SPELT_OUT_FOR = 8.0  # seconds, if the level can be played
TOP = 150
WIDTH = 1240


class ProblemCard:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.is_broken = False
        self._age = 0.0

    def show(self, edit: Edit) -> None:
        problems = sorted(edit.problems, key=lambda problem: problem.severity != "error")
        lines = [str(problem).replace(f"{edit.path.parent}{os.sep}", "", 1) for problem in problems]
        if (lines, edit.is_broken) != (self.lines, self.is_broken):
            self.lines, self.is_broken, self._age = lines, edit.is_broken, 0.0
            for problem in problems:
                print(problem, file=sys.stderr)

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Canvas) -> None:
        if self.lines:
            place = canvas.at(0, TOP + sunk(self._age))
            self._card(canvas.kit).draw(canvas.surface, faded_in(self._age), midtop=place)

    def _card(self, kit: Kit) -> Piece:
        count = f"{len(self.lines)} problem{'s' * (len(self.lines) > 1)}"
        if not self.is_broken and self._age > SPELT_OUT_FOR:
            return kit.panel(kit.text(f"{count}: see the terminal", 24, WHITE), ORANGE, WHITE, (24, 8))
        colour = CORAL if self.is_broken else ORANGE
        outcome = "This is the last version that worked." if self.is_broken else "The level can still be played."
        heading = kit.row(kit.text(count, 36, colour), kit.text(outcome, 26, SOFT_INK), gap=24)
        rows = [
            kit.row(kit.flat(8, 30, colour), kit.text(line[:LONGEST], 25, INK, WIDTH, 96, LEFT), align=0)
            for line in self.lines[:MOST]
        ]
        if len(self.lines) > MOST:
            rows.append(kit.text(f"and {len(self.lines) - MOST} more in the terminal", 24, SOFT_INK))
        return kit.panel(kit.column(heading, *rows, gap=12, align=LEFT), CREAM, colour, (36, 22), 32)
