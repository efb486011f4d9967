"""Provides a screen with a grid of large cards to choose from, over the front end's water."""

from abc import abstractmethod
from collections.abc import Sequence

import pygame

from game.app.canvas import Canvas, faded_in, sunk
from game.app.context import AppContext
from game.app.screens.screen import Act, Screen
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.command import Vec
from game.input.device import Press
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import Spring
from game.ui.kit.palette import CORAL, WHITE

COLUMNS = 3
PAGE = 2 * COLUMNS
LIFT = 14


class Cards(Screen):
    def __init__(self, context: AppContext, backdrop: MenuBackdrop, count: int, selected: int, leave: Act) -> None:
        super().__init__(context)
        self.selected = selected
        self.rects: list[pygame.Rect] = []  # of the cards as last drawn
        self._backdrop = backdrop
        self._leave = leave
        self._lifts = [Spring() for _ in range(count)]
        self._refusal = Spring(hertz=7, damping=0.2)

    @abstractmethod
    def card(self, kit: Kit, index: int, is_selected: bool) -> Piece: ...

    @abstractmethod
    def choose(self) -> None: ...

    def press(self, press: Press) -> None:
        across, down = press.step
        if across or down:
            self._select((self.selected + across + down * COLUMNS) % len(self._lifts))
        elif press.confirms:
            self.choose()
        else:
            super().press(press)

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        if (index := self._card_at(pointer)) is not None:
            self._select(index)

    def click(self, pointer: Vec) -> None:
        if (index := self._card_at(pointer)) is None:
            super().click(pointer)
        else:
            self.selected = index
            self.choose()

    def close(self) -> None:
        self._leave()

    def refuse(self) -> None:
        self.context.sound.menu("deny")
        self._refusal.kick(22)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._backdrop.update(dt)
        self._refusal.update(dt)
        for index, lift in enumerate(self._lifts):
            lift.target = LIFT * (index == self.selected)
            lift.update(dt)

    def draw_covered(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas)

    def draw_cards(self, canvas: Canvas, heading: str, pitch: Vec) -> None:
        kit = canvas.kit
        self._backdrop.draw(canvas)
        canvas.bring(kit.panel(kit.text(heading, 72, WHITE), CORAL, WHITE, (70, 16), 70), 0, 118, self.age)
        rows, page = -(-min(len(self._lifts), PAGE) // COLUMNS), self.selected // PAGE
        if (pages := -(-len(self._lifts) // PAGE)) > 1:
            canvas.bring(kit.panel(kit.text(f"{page + 1} / {pages}", 34), pad=(24, 10)), 720, 118, self.age)
        self.rects = []
        for index, lift in enumerate(self._lifts):
            if index // PAGE != page:
                self.rects.append(pygame.Rect())
                continue
            row, column = divmod(index % PAGE, COLUMNS)
            is_selected, seconds = index == self.selected, self.age - 0.04 * (index % PAGE)
            x = (column - (min(len(self._lifts), COLUMNS) - 1) / 2) * pitch[0] + self._refusal.value * is_selected
            y = 585 + (row - (rows - 1) / 2) * pitch[1] + sunk(seconds) - lift.value
            self.rects.append(canvas.put(self.card(kit, index, is_selected), x, y, faded_in(seconds)))
        self.draw_back(canvas)

    def draw_offers(self, canvas: Canvas, offers: Sequence[tuple[str, Act]]) -> None:
        """Draws what the buttons do, from the bottom right corner leftward. Each can be clicked."""
        kit, (x, y) = canvas.kit, canvas.corner(1)
        for text, act in offers:
            rect = kit.panel(kit.text(text, 30), pad=(24, 10)).draw(canvas.surface, midright=(x, y))
            self.hotspots.append((rect, act))
            x = rect.left - kit.px(18)

    def _card_at(self, pointer: Vec) -> int | None:
        return next((index for index, rect in enumerate(self.rects) if rect.collidepoint(pointer)), None)

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self.context.sound.menu("move")
