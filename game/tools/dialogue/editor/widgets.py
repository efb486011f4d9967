"""Dear PyGui's widgets, with plain functions for callbacks."""

from collections.abc import Callable
from typing import Any

import dearpygui.dearpygui as dpg

from game.tools.dialogue.editor.style import Item
from game.ui.kit.palette import SOFT_INK


def button(label: str, action: Callable[[], object], tip: str = "", **options: object) -> Item:
    item: Item = dpg.add_button(label=label, callback=lambda _: action(), **options)
    explain(item, tip)
    return item


def field(value: str, action: Callable[[Any], object], tip: str = "", **options: object) -> Item:
    item: Item = dpg.add_input_text(default_value=value, callback=action, **options)
    explain(item, tip)
    return item


def caption(text: str, **options: object) -> Item:
    item: Item = dpg.add_text(text, color=SOFT_INK, **options)
    return item


def explain(item: Item, tip: str) -> None:
    if tip:
        with dpg.tooltip(item, delay=0.7, hide_on_activity=True):
            dpg.add_text(tip, wrap=380)


def run_callbacks() -> None:
    """Run the queued callbacks on the window's own thread, each with its widget's value. Skip widgets that have
    gone.
    """
    for callback, sender, value, _ in dpg.get_callback_queue() or ():
        if callback and (not sender or dpg.does_item_exist(sender)):
            callback(value)
