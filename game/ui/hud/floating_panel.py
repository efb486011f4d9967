"""A panel that floats in the free part of a half, near the duck but never over it."""

from collections.abc import Sequence

import pygame

from game.core.command import Player, Vec
from game.ui.hud.half import Half, Placer
from game.ui.hud.panel import PlayerPanel, T, draw_badge
from game.ui.kit.motion import Tween, back_out

BOBBER_ROOM = 120


class FloatingPanel(PlayerPanel[T]):
    # Units from the middle of the half, best first. Those that reach past its edge are drawn back in.
    places: Sequence[Vec] = [(x, y) for y in (-230, -140, 0, 130, 205) for x in (0, 250, -250, 400, -400)]

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.presence = Tween(0.0, 0.18)
        self._perch = Placer(loyal=True)

    def draw(self, half: Half) -> None:
        if self.content is None:
            self._perch.forget()
            return
        kit, alpha = half.kit, self.presence.value
        piece = self.piece(kit, self.content)
        spare = [half.around(half.frame.duck(self.player.partner)), *half.bosses]
        if fishing := half.duck.fishing:
            room = pygame.Rect(0, 0, kit.px(BOBBER_ROOM), kit.px(BOBBER_ROOM))
            spare.append(room.move_to(center=half.project(fishing.x, fishing.y)))
        offsets = [(kit.px(x), kit.px(y)) for x, y in self.places]
        rect = self._perch.place(half, piece, half.renderer.own_half(self.player).center, offsets, spare)
        rise = kit.px(30 * (1 - back_out(self.age / 0.35)))
        self.rect = piece.draw(half.surface, alpha, topleft=(rect.x, rect.y + rise))
        self.animate(half, self.content, self.rect, alpha)
        if half.renderer.is_merged:
            draw_badge(half, self.player, self.rect.topleft, alpha)
