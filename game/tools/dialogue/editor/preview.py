"""Plays the draft as it stands, from any card."""

import contextlib
import functools
import re
from collections.abc import Callable

import dearpygui.dearpygui as dpg

from game.content.files import ContentError
from game.content.findings import Findings
from game.content.rules import Set, folded, parse_effect
from game.content.tables import load_tables
from game.tools.dialogue.dry_run import DryRun
from game.tools.dialogue.editor.model.directions import rows_of, summary
from game.tools.dialogue.editor.model.draft import Draft, RefusedError
from game.tools.dialogue.editor.model.live_check import card_names, graph_from
from game.tools.dialogue.editor.model.wording import reworded, wrapped
from game.tools.dialogue.editor.style import SEVERITY, colour_of
from game.tools.dialogue.editor.widgets import button, caption, field
from game.tools.dialogue.run import outcome
from game.ui.kit.palette import INK, SOFT_INK, Colour, mix

_MOST_SHOWN = 200  # of the latest lines


class Preview:
    def __init__(
        self, draft: Draft, current: Callable[[], str | None], in_game: Callable[[], None], width: int, height: int
    ) -> None:
        self._draft, self._width = draft, width
        self._dry_run: DryRun | None = None
        self._is_typed_in = False
        self._frames_to_scroll = 0
        with dpg.group(horizontal=True):
            button("Play", lambda: self.play(None), "From the start (F5)")
            button("From this node", lambda: self.play(current()), "Its own conditions are not asked (F6)")
            self.in_game = button("Play in the game", in_game, "Saves, and shows a scene on its map (F7)")
        tip = "Variables to begin with. They start as the map sets them, and any other is unset."
        self.variables = field("", self._note_typing, tip, hint="Variables, such as met = 1", width=-1)
        with dpg.child_window(height=height) as self.page:
            caption("Press Play to hear it through, unsaved edits and all.", wrap=width)

    def suggest(self, variables: str) -> None:
        if not self._is_typed_in:
            dpg.set_value(self.variables, variables)

    def typed_variables(self) -> dict[str, int]:
        """Return those that the writer has typed, as against the map's own."""
        try:
            return _variables(dpg.get_value(self.variables)) if self._is_typed_in else {}
        except ValueError as error:
            raise RefusedError(str(error)) from None

    def _note_typing(self, _: str) -> None:
        self._is_typed_in = True

    def play(self, first: str | None) -> None:
        self._show(lambda: self._begin(first, _variables(dpg.get_value(self.variables))))

    def watch(self) -> None:
        if self._frames_to_scroll:  # the page's new height is known only once it has been drawn
            self._frames_to_scroll -= 1
            dpg.set_y_scroll(self.page, dpg.get_y_scroll_max(self.page))

    def _begin(self, first: str | None, variables: dict[str, int]) -> None:
        findings = Findings()
        graph = graph_from(self._draft.path, self._draft.cards, findings, is_scene=self._draft.is_scene)
        if errors := findings.errors:
            card = self._draft.cards.get(card_names(self._draft.cards).get(errors[0].where, ""))
            raise ValueError(f"The game would refuse this. {errors[0].where}: {reworded(errors[0].message, card)}")
        self._dry_run = DryRun(graph, variables, first)

    def _show(self, step: Callable[[], None]) -> None:
        dpg.delete_item(self.page, children_only=True)
        self._frames_to_scroll = 3
        try:
            step()
        except (ValueError, ContentError) as error:
            problem = f"{error.problem.where}: {error.problem.message}" if isinstance(error, ContentError) else error
            self._say(str(problem), SEVERITY["error"])
            return
        dry_run = self._dry_run
        assert dry_run
        cards = {folded(name): card for name, card in self._draft.cards.items()}
        for node in dry_run.visited[-_MOST_SHOWN:]:
            colour = mix(colour_of(node.kind, node.speaker), INK, 0.15)
            if node.kind == "line":
                self._say(load_tables().character(node.speaker).name, colour)
                self._say(node.text, INK, indent=12)
            elif node.kind == "choice":
                self._say(f"» {node.text}", colour)
            elif node.kind == "cue" and (card := cards.get(node.id)):
                self._say(f"({'; '.join(summary(card, row) for row in rows_of(card))})", colour)
        dpg.add_separator(parent=self.page)
        for choice in dry_run.offered:
            choose = functools.partial(self._show, functools.partial(dry_run.choose, choice.id))
            button(wrapped(choice.text, 36, 20), choose, parent=self.page, width=-1)
        if not dry_run.offered:
            self._say("The end.", SOFT_INK)
        for line in outcome(dry_run):
            self._say(line, SOFT_INK)
        if not dry_run.offered:
            again = functools.partial(self._show, functools.partial(self._begin, None, dry_run.variables))
            button("Talk again", again, "With the variables as they are now", parent=self.page)

    def _say(self, text: str, colour: Colour, indent: int = 0) -> None:
        dpg.add_text(text, color=colour, parent=self.page, wrap=self._width - indent, indent=indent)


def _variables(text: str) -> dict[str, int]:
    variables = {}
    for part in filter(str.strip, re.split(r"[,;]", text)):
        effect = None
        with contextlib.suppress(ValueError):
            effect = parse_effect(part)
        if not isinstance(effect, Set):
            raise ValueError(f'"{part.strip()}" should be a name and a whole number, such as met = 1.')
        variables[effect.variable] = effect.number
    return variables
