"""The part of the inspector that lists a cue's stage directions, a row for each."""

import functools
from collections.abc import Callable, Sequence

import dearpygui.dearpygui as dpg

from game.content.staging import COMPASS, DUCKS, EXAMPLES, FLOCK, MOODS, STAGING_FIELDS
from game.tools.dialogue.editor.model import directions
from game.tools.dialogue.editor.model.cards import Card
from game.tools.dialogue.editor.model.directions import ACTORS, Entry, Part, Row
from game.tools.dialogue.editor.style import Item
from game.tools.dialogue.editor.widgets import button, caption, explain, field

HEIGHT = 168  # px

_WIDTHS = {Entry.NAME: 104, Entry.NAMES: 320, Entry.NUMBER: 46, Entry.PAIR: 76}
_HINTS = {Entry.NAMES: "One name, or several with commas", Entry.PAIR: "x, y"}
_LABEL = 84  # px


class CueRows:
    def __init__(
        self,
        card: Callable[[], Card],
        write: Callable[[str, object], None],
        rebuild: Callable[[], None],
        actors: Callable[[], Sequence[str]],
    ) -> None:
        """`write` sets a field of the card. `rebuild` is called when a row has come or gone."""
        self._card, self._write, self._rebuild, self._actors = card, write, rebuild, actors
        self.fields: dict[str, Item] = {}  # by names such as "move.0.to"
        self._pickers: list[tuple[Item, Row, Part]] = []

    def add_menu(self) -> None:
        options = {"default_value": "Add a direction...", "height_mode": dpg.mvComboHeight_Largest, "width": 170}
        self.fields["add"] = dpg.add_combo(list(STAGING_FIELDS), callback=self._add, **options)
        caption('They start together. "wait" holds the next node.')

    def add_rows(self) -> None:
        with dpg.child_window(height=HEIGHT, horizontal_scrollbar=True):
            for row in directions.rows_of(self._card()):
                with dpg.group(horizontal=True):
                    button("×", functools.partial(self._remove, row), "Remove this direction")  # noqa: RUF001
                    explain(dpg.add_text(row.field), f"As in {row.field} = {EXAMPLES[row.field]}")
                    with dpg.group(horizontal=True, indent=_LABEL):
                        for part in directions.parts_of(row.field):
                            self._add_part(row, part)
        self.offer_actors()

    def _add_part(self, row: Row, part: Part) -> None:
        if part.entry is Entry.SWITCH:
            caption(directions.shown(self._card(), row, part.name).lower())
            return
        if part.name != row.field:
            caption(part.name)
        text, on_type = directions.shown(self._card(), row, part.name), functools.partial(self._type, row, part)
        item = field(text, on_type, hint=_HINTS.get(part.entry, ""), width=_WIDTHS[part.entry])
        self.fields[f"{row.field}.{row.place}.{part.name}"] = item
        if self._options(row, part):
            pick = functools.partial(self._pick, row, part, item)
            picker = dpg.add_combo(no_preview=True, height_mode=dpg.mvComboHeight_Large, callback=pick)
            self._pickers.append((picker, row, part))

    def offer_actors(self) -> None:
        for picker, row, part in self._pickers:
            dpg.configure_item(picker, items=self._options(row, part))

    def _options(self, row: Row, part: Part) -> list[str]:
        if part.name in ACTORS:
            faces = part.name == "face" or (row.field, part.name) == ("turn", "to")
            return [*DUCKS, FLOCK, *COMPASS * faces, *self._actors()]
        return [*MOODS, "idle"] if (row.field, part.name) == ("pose", "as") else list(part.options)

    def _pick(self, row: Row, part: Part, item: Item, name: str) -> None:
        dpg.set_value(item, name)
        self._type(row, part, name)

    def _type(self, row: Row, part: Part, text: str) -> None:
        self._write(row.field, directions.typed(self._card(), row, part, text))

    def _add(self, direction: str) -> None:
        self._reshape(direction, directions.with_another(self._card(), direction))

    def _remove(self, row: Row) -> None:
        self._reshape(row.field, directions.without(self._card(), row))

    def _reshape(self, direction: str, value: object) -> None:
        self._rebuild()  # which also makes this an undo step of its own
        self._write(direction, value)
        self._rebuild()
