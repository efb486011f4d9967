"""A question that has to be answered before anything else is done."""

import functools
from collections.abc import Callable, Mapping

import dearpygui.dearpygui as dpg

from game.tools.dialogue.editor.style import Item
from game.tools.dialogue.editor.widgets import button

_WIDTH = 520


class QuestionBox:
    def __init__(self) -> None:
        self._box = dpg.add_window(modal=True, show=False, no_title_bar=True, no_move=True, autosize=True)
        self.answers: dict[str, Item] = {}

    @property
    def is_open(self) -> bool:
        return bool(dpg.is_item_shown(self._box))

    def ask(self, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
        """Show the question, with a button for each answer. An answer whose action is None only closes it."""
        dpg.delete_item(self._box, children_only=True)
        dpg.add_text(text, wrap=_WIDTH, parent=self._box)
        dpg.add_spacer(height=8, parent=self._box)
        with dpg.group(horizontal=True, parent=self._box):
            self.answers = {
                label: button(label, functools.partial(self._answer, action), height=34)
                for label, action in answers.items()
            }
        place = (dpg.get_viewport_client_width() - _WIDTH) // 2, dpg.get_viewport_client_height() // 3
        dpg.configure_item(self._box, show=True, pos=place)

    def dismiss(self) -> None:
        dpg.hide_item(self._box)

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.dismiss()
        if action:
            action()
