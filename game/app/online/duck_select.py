"""Runs duck select on two computers. Each player pushes their own box, and sees the other's move."""

from functools import partial

from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.screens.front.duck_select import COLUMN_PITCH, FIRST_ROW, ROW_PITCH, DuckSelect
from game.app.screens.screen import Act
from game.app.widgets.device_box import BOX, SLIDE
from game.app.widgets.menu_backdrop import MenuBackdrop
from game.core.command import Player
from game.core.i18n import phrase, tr
from game.input.device import Device
from game.input.lineup import COLUMN_OF, Column
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.glyphs import arrow
from game.ui.kit.motion import Tween, quad_out
from game.ui.kit.palette import CREAM, DUCK, INK, ORANGE, SOFT_INK, WHITE

_DUCK_IN = {column: player for player, column in COLUMN_OF.items()}


class OnlineDuckSelect(DuckSelect):
    back_label = phrase("Leave")

    def __init__(self, context: AppContext, backdrop: MenuBackdrop, friend: str, start: Act | None, leave: Act) -> None:
        """Only the host has a `start`."""
        super().__init__(context, backdrop, leave)
        self.own: Player | None = None
        self._theirs: Player | None = None
        self._friend, self._start = friend, start
        self._slides = Tween(0, SLIDE, quad_out), Tween(0, SLIDE, quad_out)

    def show_friend(self, duck: Player | None) -> None:
        if duck is not self._theirs:
            self._theirs = duck
            self._slide(1, duck)

    def update(self, dt: float) -> None:
        super().update(dt)
        for slide in self._slides:
            slide.update(dt)

    def _column_of(self, device: Device) -> Column:
        return _column(self.own)

    def _start_prompt(self, kit: Kit) -> Piece | None:
        return kit.text(phrase("{jump} Start!"), 44) if self._is_settled and self._start else None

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
                self.hotspots.append((rect, partial(self._move, side)))

    def _advice(self) -> str:
        if not self.own:
            return phrase("Push your box left or right")
        if not self._theirs:
            return tr("Waiting for {name} to pick", name=self._friend)
        if self._is_settled:
            return tr("Waiting for {name} to start", name=self._friend)
        return phrase("Each duck takes just one player")

    def _push(self, device: Device, step: int) -> None:
        self._move(step)

    def _move(self, step: int) -> None:
        if abs(column := _column(self.own) + step) <= 1:
            self.own = _DUCK_IN.get(Column(column))
            self._slide(0, self.own)

    def _slide(self, row: int, duck: Player | None) -> None:
        self._slides[row].to(_column(duck) * COLUMN_PITCH)
        self.context.sound.menu("join" if duck else "leave")

    def _try_to_start(self, by: Device | None = None) -> None:
        self.context.sound.menu("confirm" if self._is_settled else "deny")
        if self._is_settled and self._start:
            self._start()


def _column(duck: Player | None) -> Column:
    return COLUMN_OF[duck] if duck else Column.UNDECIDED
