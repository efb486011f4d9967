"""The editor's window: its panels, and what the buttons, keys and mouse do."""

import functools
import sys
import time
from collections.abc import Callable

import dearpygui.dearpygui as dpg

from game.content.problems import Problem
from game.tools.dialogue.editor.canvas import NodeCanvas
from game.tools.dialogue.editor.file_actions import FileActions
from game.tools.dialogue.editor.game_window import GameWindow
from game.tools.dialogue.editor.input import EditorInput
from game.tools.dialogue.editor.inspector import Inspector
from game.tools.dialogue.editor.model.cards import Cards, Spot
from game.tools.dialogue.editor.model.clipboard import copied
from game.tools.dialogue.editor.model.draft import Draft, RefusedError
from game.tools.dialogue.editor.model.live_check import BackgroundChecker, CheckResult
from game.tools.dialogue.editor.preview import Preview
from game.tools.dialogue.editor.style import SEVERITY, EditorStyle, Item
from game.tools.dialogue.editor.widgets import button, caption, explain, field, run_callbacks
from game.ui.kit.palette import CREAM

_SIZE, _SMALLEST = (1280, 760), (1180, 600)
_SIDE, _FOOT = 350, 204  # px: the preview's width and the inspector's height
_FRAME, _DOZE = 1 / 120, 0.12  # s
_MOST_LISTED = 100
_HELP = "Drag a dot to link. Right-drag to look around."


class Editor:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.speakers, self.actors = draft, list[str](), list[str]()
        self._game = GameWindow(draft.path, self.tell)
        self.current: str | None = next((name for name, card in draft.cards.items() if card.kind == "start"), None)
        self._checker, self._problems = BackgroundChecker(draft.path), dict[str, Problem]()
        self._shown: Cards | None = None

        dpg.create_context()
        dpg.configure_app(manual_callback_management=True, keyboard_navigation=False)
        self._style = EditorStyle()
        self._build()
        self.file_actions = FileActions(draft, self.tell)
        self._input = EditorInput(self)
        dpg.create_viewport(
            title="Duckies",
            width=_SIZE[0],
            height=_SIZE[1],
            x_pos=0,
            y_pos=0,
            min_width=_SMALLEST[0],
            min_height=_SMALLEST[1],
            clear_color=(*CREAM, 255),
            disable_close=True,
        )
        dpg.set_exit_callback(lambda _: self.leave())
        dpg.setup_dearpygui()
        dpg.show_viewport()
        self._refresh()

    def _build(self) -> None:
        with dpg.window(no_scrollbar=True, no_scroll_with_mouse=True) as window:
            self._toolbar()
            with dpg.group(horizontal=True):
                with dpg.child_window(width=-_SIDE - 6, border=False, no_scrollbar=True):
                    with dpg.child_window(
                        height=-_FOOT - 6, border=False, no_scrollbar=True, no_scroll_with_mouse=True
                    ) as self._above_inspector:
                        self.canvas = NodeCanvas(self._style, self.draft.link)
                    self.inspector = Inspector(self, _FOOT)
                with dpg.child_window(border=False, no_scrollbar=True):
                    self.preview = Preview(self.draft, lambda: self.current, self.play_in_game, _SIDE - 34, -_FOOT - 6)
                    with dpg.child_window() as self.problem_list:
                        caption("Checking...")
        dpg.set_primary_window(window, True)

    def _toolbar(self) -> None:
        with dpg.group(horizontal=True):
            self.buttons: dict[str, Item] = {}
            actions: list[tuple[str, Callable[[], object], str]] = [
                ("Save", self.save, "Ctrl+S"),
                ("Undo", self.undo, "Ctrl+Z"),
                ("Redo", self.redo, "Ctrl+Y"),
                ("+ Line", lambda: self.add("line"), "After this node (Ctrl+L)"),
                ("+ Choice", lambda: self.add("choice"), "After this node, or beside this choice (Ctrl+K)"),
                ("+ Cue", lambda: self.add("cue"), "Directs the camera and the actors, after this node (Ctrl+U)"),
                ("+ End", lambda: self.add("end"), "After this node (Ctrl+E)"),
                ("Delete", self.delete, "The nodes or links that are selected (Delete)"),
                ("Tidy", self.tidy, "Lay every node out automatically"),
            ]
            for label, action, tip in actions:
                if label in ("+ Line", "Delete"):
                    dpg.add_spacer(width=8)
                self.buttons[label] = button(label, action, tip)
            dpg.add_spacer(width=8)
            self.buttons["Scene"] = dpg.add_checkbox(label="Scene", callback=self.draft.mark_as_scene)
            explain(self.buttons["Scene"], "A scene holds both ducks in one view, and may have cues")
            dpg.add_spacer(width=8)
            tip = "Names, text, speakers, conditions and effects. Enter goes to the next (Ctrl+F)"
            self.search = field("", lambda _: self.find(onward=False), tip, hint="Search", width=130)
            self._status = caption(_HELP)

    def run(self) -> None:
        try:
            while dpg.is_dearpygui_running():
                began = time.monotonic()
                self.frame()
                # The game may be running beside it, and not every driver waits for the display.
                time.sleep(_DOZE if self._input.is_idle else max(0, began + _FRAME - time.monotonic()))
        except BaseException:
            if self.draft.is_unsaved:
                print(f"Your unsaved edits are in {self.draft.rescue()}", file=sys.stderr)
            raise
        finally:
            self.close()

    def close(self) -> None:
        self._game.close()
        self._checker.close()
        dpg.destroy_context()
        self._style.close()

    def frame(self) -> None:
        if result := self._checker.poll(self.draft.cards, is_scene=self.draft.is_scene):
            self._mark(result)
            self._refresh()
        self._show_state()
        dpg.render_dearpygui_frame()
        self.canvas.watch()
        self.preview.watch()
        for poll in (self.inspector.watch, run_callbacks, self._input.watch, self.file_actions.watch, self._game.watch):
            try:
                poll()
            except RefusedError as refusal:
                self.tell(str(refusal))
            if self.draft.cards is not self._shown:
                self._refresh()

    def _refresh(self) -> None:
        self._shown = self.draft.cards
        if self.current not in self._shown:
            self.current = None
        self.canvas.show(self._shown, self._problems, self.current)
        self.inspector.show(self.current)
        dpg.configure_item(self._above_inspector, height=-self.inspector.height - 6)
        dpg.set_value(self.buttons["Scene"], self.draft.is_scene)

    def _show_state(self) -> None:
        title = f"{'* ' * self.draft.is_unsaved}{self.draft.path.name} - Duckies dialogue"
        if title != dpg.get_viewport_title():
            dpg.set_viewport_title(title)
            dpg.bind_item_theme(self.buttons["Save"], self._style.urgent if self.draft.is_unsaved else 0)
            if self.draft.is_unsaved:
                self.tell("")
        dpg.configure_item(self.buttons["Undo"], enabled=bool(self.draft.past))
        dpg.configure_item(self.buttons["Redo"], enabled=bool(self.draft.future))

    def _mark(self, result: CheckResult) -> None:
        self.speakers, self.actors = result.speakers, result.actors
        if self._style.use_font(result.font):
            self.canvas.rebind_fonts()
        self.inspector.offer_names()
        self.preview.suggest(result.opening)
        self._problems = {name: problem for name, problem in reversed(result.problems) if name is not None}
        dpg.delete_item(self.problem_list, children_only=True)
        with dpg.group(parent=self.problem_list):
            count = len(result.problems)
            caption(f"{count or 'No'} problem{'s' * (count != 1)}")
            for name, problem in sorted(result.problems, key=lambda each: each[0] != self.current)[:_MOST_LISTED]:
                if name is not None:
                    button(name, functools.partial(self.turn_to, name), small=True)
                dpg.add_text(problem.message, color=SEVERITY[problem.severity], wrap=_SIDE - 34)

    def tell(self, news: str) -> None:
        dpg.set_value(self._status, news or _HELP)

    @property
    def is_typing(self) -> bool:
        return self.inspector.is_typing or any(map(dpg.is_item_active, (self.search, self.preview.variables)))

    def pick(self, name: str | None) -> None:
        self.inspector.commit_name()
        self.current = name if name in self.draft.cards else self.current if name else None
        self._refresh()

    def turn_to(self, name: str | None) -> None:
        self.canvas.forget_selection()
        self.pick(name)
        if self.current is not None:
            self.canvas.reveal(self.current)

    def rename(self, name: str, new: str) -> None:
        self.current = self.draft.rename(name, new)
        self.inspector.follow(self.current)

    def add(self, kind: str, spot: Spot | None = None) -> None:
        """Add a card after the current one, or else by itself at `spot`."""
        self.inspector.commit_name()
        name = self.draft.add(kind, None if spot else self.current, spot)
        self._refresh()
        self.turn_to(name)
        self.inspector.focus()

    def delete(self) -> None:
        names, links = self.canvas.selected(), self.canvas.selected_links()
        if links and not names:
            self.draft.unlink(links)
        elif names or self.current is not None:
            self.draft.delete(names or [str(self.current)])

    def copy(self) -> list[str]:
        """Put the selected cards, or else the current one, on the computer's clipboard."""
        if names := self.canvas.selected() or [*filter(None, [self.current])]:
            dpg.set_clipboard_text(copied(self.draft.cards, names))
            self.tell(f"Copied {len(names)} node{'s' * (len(names) != 1)}.")
        return names

    def cut(self) -> None:
        self.draft.delete(self.copy())

    def paste(self) -> None:
        names = self.draft.paste(dpg.get_clipboard_text() or "", self.current)
        self._refresh()
        self.turn_to(names[0])

    def play_in_game(self) -> None:
        if not self.draft.is_scene:
            raise RefusedError('Only a scene plays in the game. Tick "Scene".')
        self.inspector.commit_name()
        variables = self.preview.typed_variables()
        self.file_actions.save(lambda: self._game.show(variables))

    def tidy(self) -> None:
        self.draft.move(dict.fromkeys(self.draft.cards))
        self._refresh()
        self.turn_to(self.current or next(iter(self.draft.cards)))

    def undo(self) -> None:
        self._travel(self.draft.undo)

    def redo(self) -> None:
        self._travel(self.draft.redo)

    def _travel(self, step: Callable[[], None]) -> None:
        """Undo or redo, and show the card that changed."""
        before = self.draft.cards
        step()
        changed = [name for name, card in self.draft.cards.items() if before.get(name) != card]
        self._refresh()
        self.inspector.show(self.current, afresh=True)
        if changed:
            self.turn_to(self.current if self.current in changed else min(changed, key=before.__contains__))

    def find(self, *, onward: bool) -> None:
        if not (found := self.draft.find(words := dpg.get_value(self.search))):
            self.tell(f'Nothing has "{words}".' if words.strip() else "")
            return
        place = (found.index(self.current) + onward) % len(found) if self.current in found else 0
        self.turn_to(found[place])
        self.tell(f"{place + 1} of {len(found)}")
        if onward:
            dpg.focus_item(self.search)

    def save(self) -> None:
        self.inspector.commit_name()
        self.file_actions.save()

    def leave(self) -> None:
        self.inspector.commit_name()
        self.file_actions.leave()
