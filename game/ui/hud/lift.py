"""Offers an assisted duck a lift to its partner, and says so when there is none to be had."""

from typing import NamedTuple

import pygame

from game.content.tables import Tables
from game.core.command import Player
from game.core.frame import Frame
from game.core.geometry import apart
from game.core.i18n import tr
from game.ui.hud.half import Half
from game.ui.hud.markers import dial
from game.ui.hud.panel import PlayerPanel
from game.ui.kit import Kit, Piece
from game.ui.kit.palette import CREAM, DUCK, INK

OFFERED_FROM = 650  # map px between the ducks
TAP = 0.25  # of the call; anything shorter is only a quack
PAD = 8


class LiftStatus(NamedTuple):
    refused: bool


class LiftOffer(PlayerPanel[LiftStatus]):
    """Offers the lift while the ducks are far apart."""

    def __init__(self, player: Player, tables: Tables) -> None:
        super().__init__(player)
        self._partner = tables.character(player.partner.tag).name

    def wanted(self, frame: Frame) -> LiftStatus | None:
        if not (lift := frame.duck(self.player).lift):
            return None
        is_offered = not lift.refused and apart(*frame.ducks) > OFFERED_FROM
        return LiftStatus(refused=False) if is_offered else None

    def piece(self, kit: Kit, content: LiftStatus) -> Piece:
        if content.refused:
            text = tr("No short cut here! Find a way to {duck} together", duck=tr(self._partner))
            return kit.panel(kit.text(text, 28, INK, 780, 80), CREAM, DUCK[self.player])
        text = tr("Hold to join {duck}", duck=tr(self._partner))
        line = kit.row(kit.flat(68, 68, CREAM), kit.text(text, 28, INK, 600, 70), kit.flat(6, 0, CREAM), gap=10)
        return kit.panel(line, CREAM, DUCK[self.player], (PAD, PAD), 50)

    def animate(self, half: Half, content: LiftStatus, rect: pygame.Rect, alpha: float) -> None:
        if not content.refused:
            called = half.duck.lift.called if half.duck.lift else 0.0
            ring = dial(half.kit, "quack", DUCK[self.player], round(called * 24) / 24)
            ring.draw(half.surface, alpha, midleft=(rect.left + half.kit.px(PAD), rect.centery))


class LiftCall(LiftOffer):
    """Answers a player who is holding Quack to call the lift."""

    def wanted(self, frame: Frame) -> LiftStatus | None:
        lift = frame.duck(self.player).lift
        return LiftStatus(lift.refused) if lift and lift.called > TAP else None
