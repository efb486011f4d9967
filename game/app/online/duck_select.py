"""Duck select on two computers: each player pushes their own box, and sees the other's move."""

from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.front.duck_select import COLUMN_PITCH, FIRST_ROW, ROW_PITCH, draw_berth
from game.app.screens.screen import Act, Screen
from game.app.widgets.device_box import BOX, SLIDE
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.input.device import Press
from game.input.lineup import COLUMN_OF, Column
from game.ui.kit import centred
from game.ui.kit.glyphs import arrow
from game.ui.kit.motion import Tween, quad_out, wave
from game.ui.kit.palette import CORAL, CREAM, DUCK, INK, ORANGE, SOFT_INK, SUN, WHITE

_DUCK_IN = {column: player for player, column in COLUMN_OF.items()}


class OnlineDuckSelect(Screen):
    state = AppState.DUCK_SELECT

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, friend: str, start: Act | None, leave: Act) -> None:
        """Only the host has a `start`."""
        super().__init__(context)
        self.own: Player | None = None
        self._theirs: Player | None = None
        self._backdrop, self._friend, self._start, self._leave = backdrop, friend, start, leave
        self._slides = Tween(0, SLIDE, quad_out), Tween(0, SLIDE, quad_out)

    def show_friend(self, duck: Player | None) -> None:
        if duck is not self._theirs:
            self._theirs = duck
            self._slide(1, duck)

    def press(self, press: Press) -> None:
        if press.repeated:
            return
        if step := press.step[0]:
            self._push(step)
        elif press.confirms:
            self._try_to_start()
        elif press.backs_out and self.own:
            self._push(-COLUMN_OF[self.own])
        else:
            super().press(press)

    def close(self) -> None:
        self._leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        for moving in (self._backdrop, *self._slides):
            moving.update(dt)

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        self._backdrop.draw(canvas)
        heading = kit.text(phrase("Pick your duck!"), 72, WHITE)
        canvas.bring(kit.panel(heading, CORAL, WHITE, (70, 16), 70), 0, 130, self.age)
        for player in Player:
            draw_berth(canvas, player, self.age)
        self._draw_boxes(canvas)
        if self._is_settled and self._start:
            banner = kit.panel(kit.text(phrase("{jump} Start!"), 44), SUN, WHITE, (56, 10), 60)
            self.hotspots.append((canvas.put(banner, 0, 1005, zoom=1 + 0.025 * wave(self.age, 0.9)), self._start))
        else:
            canvas.put(kit.panel(kit.text(self._advice(), 34)), 0, 1010)
        self.draw_back(canvas, phrase("Leave"))

    @property
    def _is_settled(self) -> bool:
        return self.own is not None and self._theirs is self.own.partner

    def _draw_boxes(self, canvas: Canvas) -> None:
        kit = canvas.kit
        boxes = (phrase("You"), self.own, INK), (self._friend, self._theirs, SOFT_INK)
        rects = []
        for row, (name, duck, colour) in enumerate(boxes):
            card = kit.card(*BOX, CREAM, DUCK[duck] if duck else WHITE)
            box = centred(card, kit.text(name, 42, colour, BOX[0] - 110, BOX[1] - 24))
            rects.append(canvas.put(box, self._slides[row].value, FIRST_ROW + row * ROW_PITCH))
        half = rects[0].move_to(width=rects[0].width // 2)
        for side, rect in ((-1, half), (1, half.move_to(right=rects[0].right))):
            if side != _column(self.own):
                pointer = arrow(kit.thick(34), 2 - side, DUCK[self.own] if self.own else ORANGE)
                canvas.put(pointer, self._slides[0].value + side * (BOX[0] / 2 - 30), FIRST_ROW)
                self.hotspots.append((rect, partial(self._push, side)))

    def _advice(self) -> str:
        if not self.own:
            return phrase("Push your box left or right")
        if not self._theirs:
            return tr("Waiting for {name} to pick", name=self._friend)
        if self._is_settled:
            return tr("Waiting for {name} to start", name=self._friend)
        return phrase("Each duck takes just one player")

    def _push(self, step: int) -> None:
        if abs(column := _column(self.own) + step) <= 1:
            self.own = _DUCK_IN.get(Column(column))
            self._slide(0, self.own)

    def _slide(self, row: int, duck: Player | None) -> None:
        self._slides[row].to(_column(duck) * COLUMN_PITCH)
        self.context.sound.menu("join" if duck else "leave")

    def _try_to_start(self) -> None:
        self.context.sound.menu("confirm" if self._is_settled else "deny")
        if self._is_settled and self._start:
            self._start()


def _column(duck: Player | None) -> Column:
    return COLUMN_OF[duck] if duck else Column.UNDECIDED
