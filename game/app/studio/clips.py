"""Lists the recordings and the films, with a picture of the chosen one."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.app.studio.library import Entry, Summary, entries
from game.app.widgets.menu_icons import clock_time
from game.core.command import ticks
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.gfx.pixels import resampled
from game.input.device import Press
from game.ui.kit import Kit, Piece
from game.ui.kit.menu import Row
from game.ui.kit.palette import CORAL, CREAM, INK, MIST, SOFT_INK, WHITE

SHOWN = 7  # rows
LIST_X, CARD_X = -440, 440
PICTURE = 640, 360  # units


class Clips(MenuScreen):
    state = AppState.CLIPS

    def __init__(self, context: AppContext, pick: Callable[[Entry, Summary], None]) -> None:
        super().__init__(context, {}, 760)
        self._pick = pick
        self._summaries: dict[Entry, Future[Summary]] = {}
        self._first = 0
        self.refresh()

    def refresh(self) -> None:
        self.entries = [entry for entry in entries() if self.lists(entry)]
        self._labels = [_label(entry) for entry in self.entries]
        self._scroll_to(self._first + self.menu.selected)

    def lists(self, entry: Entry) -> bool:
        return True

    @property
    def chosen(self) -> Entry | None:
        return self.entries[self._first + self.menu.selected] if self.entries else None

    def press(self, press: Press) -> None:
        if (step := press.step[1]) and self.entries:
            self._scroll_to((self._first + self.menu.selected + step) % len(self.entries))
            self.context.sound.menu("move")
        elif self.entries or press.backs_out:
            super().press(press)

    def choose(self) -> None:
        if entry := self.chosen:
            self.context.sound.menu("confirm")
            self._pick(entry, self._summary_of(entry).result())

    def draw_covered(self, canvas: Canvas) -> None:
        """Draws nothing, as the pause menu does."""

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self.draw_heading(canvas, phrase("Clips"))
        self.draw_back(canvas)
        if not (entry := self.chosen):
            words = kit.text(
                phrase("No clips yet. While you play, hold {note} to save the last 30 seconds."), 40, INK, 900
            )
            canvas.bring(kit.panel(words, CREAM, WHITE, (60, 40), 50), 0, 520, self.age)
            return
        self.menu.draw(canvas.surface, kit, canvas.at(LIST_X, 220))
        if len(self.entries) > SHOWN:
            canvas.put(kit.display(f"{self._first + self.menu.selected + 1} / {len(self.entries)}", 32), LIST_X, 940)
        summary = self._summary_of(entry)
        canvas.bring(_card(kit, entry, summary.result() if summary.done() else None), CARD_X, 540, self.age)
        self.draw_select(canvas)

    def _summary_of(self, entry: Entry) -> Future[Summary]:
        if entry not in self._summaries:  # those that were scrolled past need not be drawn
            self._summaries = {other: future for other, future in self._summaries.items() if not future.cancel()}
            self._summaries[entry] = self.context.loader.submit(entry.summary)
        return self._summaries[entry]

    def _scroll_to(self, place: int) -> None:
        place = max(0, min(place, len(self.entries) - 1))
        self._first = max(0, min(self._first, place, len(self.entries) - SHOWN), place - SHOWN + 1)
        self.menu.rows = [Row(label) for label in self._labels[self._first : self._first + SHOWN]]
        self.menu.selected = place - self._first


class ClipPicker(Clips):
    """Asks which recording a film's next clip is to come from."""

    state = AppState.PICKING_A_CLIP

    def lists(self, entry: Entry) -> bool:
        return not entry.is_film


def _label(entry: Entry) -> str:
    return tr("Film: {name}", name=entry.title) if entry.is_film else entry.title


@cached
def _card(kit: Kit, entry: Entry, summary: Summary | None) -> Piece:
    date = kit.text(time.strftime("%Y-%m-%d  %H:%M", time.localtime(entry.modified)), 30, SOFT_INK)
    if summary and summary.damage:
        parts = [
            kit.text(phrase("This one cannot be played"), 40, CORAL, PICTURE[0]),
            kit.text(summary.damage, 26, INK, *PICTURE),
        ]
    elif summary and summary.picture:
        picture = Piece.of(resampled(summary.picture, (kit.px(PICTURE[0]), kit.px(PICTURE[1]))))
        facts = f"{tr(summary.level)}  ·  {clock_time(ticks(summary.seconds))}"
        parts = [picture, kit.text(facts, 38, INK, PICTURE[0], 56)]
    else:
        parts = [kit.flat(*PICTURE, MIST, 12), kit.text("…", 38)]
    return kit.panel(kit.column(*parts, date, gap=14), CREAM, WHITE, (36, 30), 40)
