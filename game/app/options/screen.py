"""Shows the options screen: pages of rows, one leading to another."""

from collections.abc import Callable

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.options.entries import ButtonEntry, Choice, Entry, OptionsPage, Slider
from game.app.options.pages import Pages
from game.app.screens.menu_screen import MenuScreen
from game.app.screens.screen import Screen
from game.core.command import Vec
from game.input.device import Press
from game.ui.kit.menu import ROW_PITCH, Menu, Row
from game.ui.kit.palette import INK, WHITE

NARROW, WIDE = 640, 980  # for a page of plain buttons, and for one with settings
TOP, BOTTOM = 190, 965  # of the room for rows
SAMPLE_ROOM = 110


class Options(MenuScreen):
    state = AppState.OPTIONS

    def __init__(self, context: AppContext, open_screen: Callable[[Screen], None]) -> None:
        super().__init__(context, {})
        self._trail: list[
            tuple[Callable[[], OptionsPage], int]
        ] = []  # the open pages, each with the row that led to it
        self._sliding = False
        self._laid_out_for = context.settings
        self._turn_to(Pages(context, self._turn_to, open_screen).contents)

    def press(self, press: Press) -> None:
        if step := press.step[0]:
            if not (press.repeated and isinstance(self._entry, Choice)):  # it would spin round and round
                self._entry.step(self.context, step)
        else:
            super().press(press)

    def choose(self) -> None:
        if isinstance(self._entry, ButtonEntry):
            self.context.sound.menu("confirm")
        self._entry.choose(self.context)

    def click(self, pointer: Vec) -> None:
        if (row := self.menu.row_at(pointer)) is not None:
            self.menu.selected = row
            if isinstance(self._entry, Slider):
                self._sliding = pointer[0] > self.menu.rects[row].centerx  # a click on the label only selects
                self.point(pointer, dragging=True)
                return
            if isinstance(self._entry, Choice):
                self._entry.step(self.context, self.menu.side_at(pointer[0]))
                return
        super().click(pointer)

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        self._sliding &= dragging
        if self._sliding and isinstance(self._entry, Slider) and self.menu.rects:
            self._entry.slide_to(self.context, self.menu.share_at(pointer[0]))
        else:
            super().point(pointer, dragging=dragging)

    def close(self) -> None:
        self.context.settings_file.save()
        _, row = self._trail.pop()
        if self._trail:
            self._lay_out(row)
        else:
            super().close()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._keep_up()

    def draw(self, canvas: Canvas) -> None:
        self._keep_up()
        kit, page = canvas.kit, self.page
        self.menu.rows = [entry.row(self.context, kit) for entry in page.entries]
        height = len(page.entries) * self.menu.pitch + (SAMPLE_ROOM if page.sample else 0)
        top = TOP + (BOTTOM - TOP - height) * 0.42
        self.draw_heading(canvas, page.heading, top - 92)
        self.draw_menu(canvas, top)
        if page.sample:
            canvas.bring(page.sample(kit), 0, top + height - SAMPLE_ROOM / 2, self.age - 0.08)
        if about := self._entry.about:
            note = kit.panel(kit.text(about, 30, WHITE, 1080, 76), INK, pad=(30, 10))
            note.draw(canvas.surface, center=(canvas.at(0, 0)[0], canvas.corner(1)[1]))
        self.draw_back(canvas)
        self.draw_select(canvas, self._entry.advice)

    @property
    def _entry(self) -> Entry:
        return self.page.entries[self.menu.selected]

    def _turn_to(self, page: Callable[[], OptionsPage]) -> None:
        self._trail.append((page, self.menu.selected))
        self._lay_out(0)

    def _keep_up(self) -> None:
        """A setting may change the page itself: its language, or which rows it has."""
        if self._laid_out_for is not self.context.settings:
            self.page, self._laid_out_for = self._trail[-1][0](), self.context.settings
            self.menu.selected = min(self.menu.selected, len(self.page.entries) - 1)

    def _lay_out(self, selected: int) -> None:
        self.page = self._trail[-1][0]()
        self._laid_out_for = self.context.settings
        entries = self.page.entries
        is_plain = all(isinstance(entry, ButtonEntry) and not entry.shows for entry in entries)
        pitch = min(ROW_PITCH, (BOTTOM - TOP) // len(entries))
        self.menu = Menu([Row(entry.label) for entry in entries], NARROW if is_plain else WIDE, pitch)
        self.menu.selected, self.age, self._sliding = min(selected, len(entries) - 1), 0.0, False
