"""Handles the editor's keys and mouse."""

import functools
import math
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import dearpygui.dearpygui as dpg

from game.tools.dialogue.editor.model.cards import Spot

if TYPE_CHECKING:
    from game.tools.dialogue.editor.window import Editor

_NOTCH, _GLIDE = 70, 14  # px that a notch of the wheel scrolls, and a frame of an arrow key
_STILL = 1.5  # s
_SLIP = 5  # px that a click may move
_ARROWS = {dpg.mvKey_Left: (-1, 0), dpg.mvKey_Right: (1, 0), dpg.mvKey_Up: (0, -1), dpg.mvKey_Down: (0, 1)}


class EditorInput:
    def __init__(self, editor: "Editor") -> None:
        self._editor, self._canvas = editor, editor.canvas
        self._grip: Spot | None = None  # where the pointer was, while the right button is held
        self._travelled, self._pointer = 0.0, (0.0, 0.0)
        self._spot: Spot = 0, 0  # of the menu
        self._was_searching = False
        self._changed = time.monotonic()
        with dpg.window(popup=True, show=False, autosize=True, min_size=(10, 10)) as self._menu:
            for kind in ("line", "choice", "cue", "end", "start"):
                dpg.add_selectable(label=f"New {kind}", callback=functools.partial(self._add_here, kind))
        with dpg.handler_registry():
            dpg.add_mouse_wheel_handler(callback=self._wheel)
            for add_handler in (dpg.add_key_down_handler, dpg.add_mouse_down_handler, dpg.add_mouse_move_handler):
                add_handler(callback=self._note_activity)
        self._with_ctrl: dict[int, Callable[[], object]] = {
            dpg.mvKey_S: editor.save,
            dpg.mvKey_Z: lambda: editor.redo() if dpg.is_key_down(dpg.mvKey_ModShift) else editor.undo(),
            dpg.mvKey_Y: editor.redo,
            dpg.mvKey_F: lambda: dpg.focus_item(editor.search),
            dpg.mvKey_L: lambda: editor.add("line"),
            dpg.mvKey_K: lambda: editor.add("choice"),
            dpg.mvKey_U: lambda: editor.add("cue"),
            dpg.mvKey_E: lambda: editor.add("end"),
            dpg.mvKey_Q: editor.leave,
        }
        self._alone: dict[int, Callable[[], object]] = {
            dpg.mvKey_F2: editor.inspector.focus,
            dpg.mvKey_F5: lambda: editor.preview.play(None),
            dpg.mvKey_F6: lambda: editor.preview.play(editor.current),
            dpg.mvKey_F7: editor.play_in_game,
        }
        self._with_ctrl_on_nodes = {dpg.mvKey_C: editor.copy, dpg.mvKey_X: editor.cut, dpg.mvKey_V: editor.paste}

    @property
    def is_idle(self) -> bool:
        return time.monotonic() - self._changed > _STILL

    def _note_activity(self, _: object) -> None:
        self._changed = time.monotonic()

    def watch(self) -> None:
        if not self._editor.file_actions.question.is_open:
            self._let_go_of_fields()
            self._keys()
            self._left_button()
            self._right_button()
        elif dpg.is_key_pressed(dpg.mvKey_Escape):
            self._editor.file_actions.question.dismiss()

    def _let_go_of_fields(self) -> None:
        """End typing when the pointer moves onto a card, since the node editor ignores a click that ends typing."""
        before, self._pointer = self._pointer, dpg.get_mouse_pos(local=False)
        is_roaming = math.dist(before, self._pointer) > _SLIP and not dpg.is_mouse_button_down(dpg.mvMouseButton_Left)
        if is_roaming and self._editor.is_typing and self._canvas.hovered() is not None:
            dpg.focus_item(self._editor.buttons["Save"])

    def _keys(self) -> None:
        editor = self._editor
        for key, action in (self._with_ctrl if dpg.is_key_down(dpg.mvKey_ModCtrl) else self._alone).items():
            if dpg.is_key_pressed(key):
                action()
        if self._was_searching and dpg.is_key_pressed(dpg.mvKey_Return):
            editor.find(onward=True)
        self._was_searching = dpg.is_item_active(editor.search)
        if editor.is_typing:
            return
        editor.draft.pause()
        for key, action in self._with_ctrl_on_nodes.items():
            if dpg.is_key_down(dpg.mvKey_ModCtrl) and dpg.is_key_pressed(key):
                action()
        if dpg.is_key_pressed(dpg.mvKey_Delete):
            editor.delete()
        for key, (right, down) in _ARROWS.items():
            if dpg.is_key_down(key):
                self._canvas.scroll(right * _GLIDE, down * _GLIDE)

    def _left_button(self) -> None:
        if dpg.is_mouse_button_released(dpg.mvMouseButton_Left):
            if moved := self._canvas.dragged():
                self._editor.draft.move(moved)
            selected = self._canvas.selected()
            if selected and self._editor.current not in selected:
                self._editor.pick(selected[0])
        if dpg.is_mouse_button_double_clicked(dpg.mvMouseButton_Left) and self._canvas.hovered() is not None:
            self._editor.inspector.focus()

    def _right_button(self) -> None:
        x, y = dpg.get_mouse_pos(local=False)
        if dpg.is_mouse_button_clicked(dpg.mvMouseButton_Right) and self._canvas.is_hovered:
            self._grip, self._travelled = (x, y), 0
        elif self._grip and dpg.is_mouse_button_down(dpg.mvMouseButton_Right):
            right, down = self._grip[0] - x, self._grip[1] - y
            self._grip, self._travelled = (x, y), self._travelled + abs(right) + abs(down)
            self._canvas.scroll(right, down)
        elif self._grip:
            self._grip, self._spot = None, self._canvas.pointer
            if self._travelled < _SLIP:
                dpg.configure_item(self._menu, show=True, pos=(x, y))

    def _wheel(self, notches: float) -> None:
        self._note_activity(notches)
        if not self._canvas.is_hovered or not (self._editor.is_typing or dpg.is_item_hovered(self._canvas.editor)):
            return
        if dpg.is_key_down(dpg.mvKey_ModCtrl):
            self._canvas.zoom(1 if notches > 0 else -1)
        elif dpg.is_key_down(dpg.mvKey_ModShift):
            self._canvas.scroll(-notches * _NOTCH, 0)
        else:
            self._canvas.scroll(0, -notches * _NOTCH)

    def _add_here(self, kind: str, _: object) -> None:
        dpg.hide_item(self._menu)
        self._editor.add(kind, self._spot)
