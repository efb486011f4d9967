"""Shows how full the bath is, while the water is off its usual level."""

import pygame

from game.content.level import Level
from game.core.command import TICK
from game.core.frame import Frame
from game.core.i18n import phrase
from game.core.maths import clamp
from game.ui.hud.half import Half
from game.ui.hud.panel import Panel
from game.ui.kit import Kit, Piece, centred
from game.ui.kit.palette import BLUE, CREAM, INK, SAND

TUB = 76, 44  # units
WALL, CORNER = 4, 10  # units
DEEP = 100.0  # px above the usual level, from which the bath is full
BOTTOM = 0.9  # share of the lowest level, from which it is empty
STAYS = 12.0  # s for which it shows once the water is still
LEAST = 4.0  # px off the usual level


class TideGauge(Panel[str]):
    fades = True

    def __init__(self, level: Level) -> None:
        super().__init__()
        levels = [it for placed in level.objects.values() for it in placed.properties.role(level.tables).water_levels]
        self._ebb, self._share = min([-LEAST, *levels]), 0.5
        self._water: float | None = None
        self._still_for = STAYS

    def wanted(self, frame: Frame) -> str | None:
        water = frame.water
        self._share = clamp(0.5 + water / (2 * DEEP if water > 0 else -2 * self._ebb))
        self._still_for = self._still_for + TICK if self._water in (None, water) else 0.0
        self._water = water
        if abs(water) < LEAST or frame.chased or self._still_for > STAYS:
            return None
        if water > 0:
            return phrase("Deep water") if water >= DEEP else phrase("High water")
        return phrase("Nearly empty") if water <= self._ebb * BOTTOM else phrase("Low water")

    def piece(self, kit: Kit, content: str) -> Piece:
        width, height = TUB
        tub = centred(kit.flat(width + 2 * WALL, height + 2 * WALL, INK, CORNER), kit.flat(*TUB, SAND, CORNER - WALL))
        return kit.panel(kit.row(tub, kit.text(content, 26, INK, 240, 40), gap=12), CREAM, pad=(24, 4))

    def animate(self, half: Half, content: str, rect: pygame.Rect, alpha: float) -> None:
        kit, (width, height) = half.kit, TUB
        water = kit.flat(width, round(WALL + (height - WALL) * self._share), BLUE, CORNER - WALL)
        water.draw(half.surface, alpha, bottomleft=(rect.left + kit.px(24 + WALL), rect.centery + kit.px(height / 2)))
