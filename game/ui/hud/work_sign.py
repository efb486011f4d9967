"""Shows, over a work place, what a quack would do there and how many ducklings that takes."""

import math
from typing import NamedTuple

import pygame

from game.core.command import TICK, Player, ticks
from game.core.frame import Frame
from game.core.i18n import phrase
from game.gfx.cache import cached
from game.gfx.pixels import washed
from game.kinds.flock.work_place import Shift, WorkPlaceView
from game.ui.hud.half import Half, Placer
from game.ui.hud.panel import PlayerPanel
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import Tween
from game.ui.kit.palette import CREAM, DUCK, INK, MIST
from game.ui.pictures import icon

_SHAKE_TIME = 0.7  # s
_LEFT_TO_WORK = ticks(5)  # before it offers to call them back, or a child would do so at once


class Need(NamedTuple):
    place: int
    wants: int
    on_hand: int
    is_working: bool


class WorkSign(PlayerPanel[Need]):
    """A row of ducklings, grey for each that is missing. The button shows once a quack would send or fetch them."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.presence = Tween(0.0, 0.15)
        self._perch = Placer()
        self._at = (0.0, 0.0, 0.0)
        self._refused_at = 0

    def wanted(self, frame: Frame) -> Need | None:
        duck = frame.duck(self.player)
        place = frame.things.get(duck.work_place or 0)
        if not isinstance(place, WorkPlaceView) or place.shift not in (Shift.NONE, Shift.WORKING):
            return None
        if place.shift is Shift.WORKING and frame.tick - place.since < _LEFT_TO_WORK:
            return None
        self._at, self._refused_at = (duck.x, duck.y, duck.floor), place.refused_at
        return Need(place.id, place.wants, min(place.wants, duck.ducklings), place.shift is Shift.WORKING)

    def piece(self, kit: Kit, content: Need) -> Piece:
        if content.is_working:
            parts = [kit.glyph("quack", 42), _duckling(kit, True), kit.text(phrase("Come back"), 26, INK, 300, 60)]
        else:
            parts = [kit.glyph("quack", 42)] * (content.on_hand == content.wants)
            parts += [_duckling(kit, number < content.on_hand) for number in range(content.wants)]
        is_ready = content.is_working or content.on_hand == content.wants
        return kit.panel(kit.row(*parts, gap=5), CREAM, DUCK[self.player] if is_ready else MIST, (14, 8))

    def draw(self, half: Half) -> None:
        if self.content is None:
            self._perch.forget()
            return
        piece, age = self.piece(half.kit, self.content), (half.frame.tick - self._refused_at) * TICK
        up = 150 * half.scale + piece.height / 2
        offsets = [(0, -up), (0, up * 0.7), (piece.width, -up), (-piece.width, -up)]
        rect = self._perch.place(half, piece, half.project(*self._at), offsets)
        shake = 14 * math.sin(age * 28) * max(0.0, 1 - age / _SHAKE_TIME) if self._refused_at else 0.0
        centre = rect.centerx + half.kit.px(shake), rect.centery
        self.rect = piece.draw(half.surface, self.presence.value, 0.7 + 0.3 * self.presence.value, center=centre)


@cached
def _duckling(kit: Kit, is_there: bool) -> Piece:
    whole = icon(kit, "icon/duckling", 44)
    return whole if is_there else Piece(washed(whole.image, "#9fb0c8", 1.0, 0.55), pygame.Rect(whole.body))
