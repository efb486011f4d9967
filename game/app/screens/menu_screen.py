"""Provides a screen with a list to choose from, by pad, keyboard or mouse."""

from game.app.canvas import Canvas, faded_in, sunk
from game.app.context import AppContext
from game.app.screens.screen import Act, Screen
from game.core.command import Vec
from game.core.i18n import phrase
from game.input.device import Press
from game.ui.kit.menu import Menu, Row

SELECT = phrase("{jump} Select")


class MenuScreen(Screen):
    def __init__(self, context: AppContext, choices: dict[str, Act], width: float = 520) -> None:
        super().__init__(context)
        self.menu = Menu([Row(label) for label in choices], width)
        self._acts = list(choices.values())

    def press(self, press: Press) -> None:
        if step := press.step[1]:
            self.select((self.menu.selected + step) % len(self.menu.rows))
        elif press.confirms:
            self.choose()
        else:
            super().press(press)

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        if (row := self.menu.row_at(pointer)) is not None:
            self.select(row)

    def click(self, pointer: Vec) -> None:
        if (row := self.menu.row_at(pointer)) is None:
            super().click(pointer)
        else:
            self.menu.selected = row
            self.choose()

    def choose(self) -> None:
        self.context.sound.menu("confirm")
        self._acts[self.menu.selected]()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.menu.update(dt)

    def draw_menu(self, canvas: Canvas, top: float, delay: float = 0.04) -> None:
        seconds = self.age - delay
        self.menu.draw(canvas.surface, canvas.kit, canvas.at(0, top + sunk(seconds)), faded_in(seconds))

    def draw_select(self, canvas: Canvas, text: str = SELECT) -> None:
        kit = canvas.kit
        kit.panel(kit.text(text, 30, width=300, height=50), pad=(24, 10)).draw(
            canvas.surface, midright=canvas.corner(1)
        )

    def select(self, row: int) -> None:
        if row != self.menu.selected:
            self.menu.selected = row
            self.context.sound.menu("move")
