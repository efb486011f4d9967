"""Draws one device's box on the duck select screen."""

import pygame

from game.app.canvas import Canvas
from game.core.command import Vec
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.input.device import Device
from game.input.lineup import Column
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.glyphs import arrow
from game.ui.kit.motion import Spring, Tween, quad_out, wave
from game.ui.kit.palette import CREAM, INK, ORANGE, SOFT_INK, WHITE, Colour

BOX = (376, 112)
SLIDE = 0.3  # seconds


class DeviceBox:
    def __init__(self, device: Device, place: Vec) -> None:
        self._device = device
        self._x, self._y = (Tween(value, SLIDE, quad_out) for value in place)
        self._swell = Spring(-0.3)
        self._swell.target = 0.0
        self._age = 0.0

    @property
    def place(self) -> Vec:
        return self._x.value, self._y.value

    def slide_to(self, place: Vec) -> None:
        self._x.to(place[0])
        self._y.to(place[1])

    def nudge(self) -> None:
        """Any press wobbles it, which tells a player which box is theirs."""
        self._swell.kick(0.08)

    def update(self, dt: float) -> None:
        self._age += dt
        for moving in (self._x, self._y, self._swell):
            moving.update(dt)

    def draw(self, canvas: Canvas, column: Column, rim: Colour | None, ready: bool) -> tuple[pygame.Rect, pygame.Rect]:
        """Returns its left and right halves, which push it when clicked."""
        kit, (x, y) = canvas.kit.using(self._device.glyphs), self.place
        rect = canvas.put(_box(kit, self._device.name, rim, ready), x, y, zoom=1 + self._swell.value)
        beckon = 3 * wave(self._age, 0.9) if column is Column.UNDECIDED else 0
        for side in (-1, 1):
            if column != side:
                pointer = arrow(kit.thick(34), 2 - side, rim or ORANGE)
                canvas.put(pointer, x + side * (BOX[0] / 2 - 30 + beckon), y)
        half = rect.move_to(width=rect.width // 2)
        return half, half.move_to(right=rect.right)


@cached
def _box(kit: Kit, name: str, rim: Colour | None, ready: bool) -> Piece:
    buttons = "{move} {jump} {quack} {crouch} {interact}" if kit.glyphs.is_pad else "{move} {jump}"
    hint = kit.text(phrase("{jump} to start") if ready else buttons, 28, SOFT_INK, BOX[0] - 100, 44)
    return centred(
        kit.card(*BOX, CREAM, rim or WHITE), kit.column(kit.text(name, 32, INK, BOX[0] - 100, 44), hint, gap=4)
    )
