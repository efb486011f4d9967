"""Lets the players browse the fish album."""

from collections.abc import Mapping
from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.page import Page
from game.content.tables import FishRow, Tables
from game.core.command import Vec
from game.core.i18n import phrase, tr
from game.gfx.cache import cached
from game.input.device import Press
from game.ui.fishing.album import fish_picture, size_text
from game.ui.kit import Kit, Piece, centred, layered
from game.ui.kit.motion import back_out, wave
from game.ui.kit.palette import CREAM, INK, ORANGE, SAND, SOFT_INK, SUN, WATER, WHITE, Colour, mix

COLUMNS, ROWS = 4, 3  # on one page
CELL, PITCH = (236, 226), (256, 250)
GRID_AT = (-345, 560)
CARD, CARD_X = (640, 726), 555
WINDOW = (580, 290)


class Album(Page):
    state = AppState.ALBUM

    def __init__(
        self, context: AppContext, tables: Tables, caught: Mapping[str, int], sizes: Mapping[str, float]
    ) -> None:
        super().__init__(context)
        self._fish, self._caught, self._sizes = tables.fish, caught, sizes
        self._kinds = list(tables.fish)
        self.selected = self._kinds[0]
        self._turned_at = 0.0

    def press(self, press: Press) -> None:
        across, down = press.step
        if across or down:
            place = self._kinds.index(self.selected) + across + down * COLUMNS
            self._select(self._kinds[place % len(self._kinds)])
        else:
            super().press(press)

    def point(self, pointer: Vec, *, dragging: bool) -> None:
        for rect, act in self.hotspots[:-1]:  # the last is the way out
            if rect.collidepoint(pointer):
                act()

    def draw(self, canvas: Canvas) -> None:
        kit, kind = canvas.kit, self.selected
        found = sum(self._caught.get(each, 0) > 0 for each in self._kinds)
        count = kit.display(f"{found}/{len(self._kinds)}", 56, SUN)
        canvas.bring(kit.row(kit.display(phrase("Fish album"), 88, height=130), count, gap=30), 0, 100, self.age)
        first = self._kinds.index(kind) // (COLUMNS * ROWS) * COLUMNS * ROWS
        for place, each in enumerate(self._kinds[first : first + COLUMNS * ROWS]):
            row, column = divmod(place, COLUMNS)
            x, y = GRID_AT[0] + (column - (COLUMNS - 1) / 2) * PITCH[0], GRID_AT[1] + (row - (ROWS - 1) / 2) * PITCH[1]
            cell = _cell(kit, each, self._fish[each], self._caught.get(each, 0), each == kind)
            rect = canvas.bring(cell, x, y - 10 * (each == kind), self.age - 0.015 * place)
            self.hotspots.append((rect, partial(self._select, each)))
        times = self._caught.get(kind, 0)
        canvas.bring(_card(kit, self._fish[kind], times, self._sizes.get(kind)), CARD_X, GRID_AT[1], self.age)
        picture = fish_picture(kit, kind, WINDOW[0] - 200, WINDOW[1] - 50, times > 0)
        y = GRID_AT[1] - CARD[1] / 2 + 30 + WINDOW[1] / 2 + 7 * wave(self.age, 1.8)
        canvas.put(picture, CARD_X + 16 * wave(self.age, 3.1), y, zoom=back_out((self.age - self._turned_at) / 0.25))
        self.draw_back(canvas)

    def _select(self, kind: str) -> None:
        if kind != self.selected:
            self.selected, self._turned_at = kind, self.age
            self.context.sound.menu("move")


def _water(is_caught: bool) -> Colour:
    return mix(WATER, WHITE, 0.6) if is_caught else mix(SAND, CREAM, 0.3)


@cached
def _cell(kit: Kit, kind: str, fish: FishRow, times: int, is_selected: bool) -> Piece:
    window = centred(kit.flat(CELL[0] - 32, 140, _water(times > 0), 24), fish_picture(kit, kind, 180, 124, times > 0))
    name = kit.text(fish.name if times else "? ? ?", 24, INK if times else SOFT_INK, CELL[0] - 30, 56)
    card = kit.card(*CELL, SUN if is_selected else CREAM, WHITE, 34)
    x, top = card.body.midtop
    places = window.rect(midtop=(x, top + kit.px(16))), name.rect(center=(x, top + kit.px(188)))
    return layered(card.body, [(card, card.body), *zip((window, name), places, strict=True)])


@cached
def _card(kit: Kit, fish: FishRow, times: int, size: float | None) -> Piece:
    """Returns the card with an empty window, in which the fish swims."""
    width, card = WINDOW[0], kit.card(*CARD, CREAM, SUN, 46)
    figures = [tr("Caught: {count}", count=times)] if times else []
    if times and size:  # a catch from before sizes were kept has none
        figures.append(tr("Biggest: {size}", size=size_text(size)))
    joke = fish.blurb if times else phrase("Not caught yet.")
    rows = [
        (kit.flat(*WINDOW, _water(times > 0), 30), 30 + WINDOW[1] / 2),
        (kit.text(fish.name if times else "? ? ?", 50, INK, width, 66), 366),
        (kit.text(joke, 32, SOFT_INK, width, 90), 446),
    ]
    if figures:
        rows.append((kit.row(*(kit.text(each, 34, ORANGE, width / 2, 50) for each in figures), gap=44), 528))
    if fish.hint:
        where = kit.text(tr("Where? {hint}", hint=tr(fish.hint)), 28, INK, width - 40, 110)
        rows.append((centred(kit.flat(width, 126, mix(SAND, CREAM, 0.3), 28), where), 634))
    x, top = card.body.midtop
    return layered(card.body, [(card, card.body), *((it, it.rect(center=(x, top + kit.px(y)))) for it, y in rows)])
