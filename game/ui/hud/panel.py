"""Panels that come and go with what they show, and the docks that stack them along an edge."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import pygame

from game.core.command import TICK, Player, Vec
from game.core.frame import Frame
from game.core.maths import clamp
from game.core.moves import MoveState
from game.gfx.cache import cached
from game.ui.hud.half import Half
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import Spring, Tween
from game.view.actors.badges import badge

SLIDE_SECONDS = 0.3
DOCK_WIDTH = 900
GAP = 12
GHOST = 0.3  # how much is left of a panel while the duck is behind it
VEIL = 0.6  # and while the boss is, since it must still be read
LEGIBLE = 0.9
LONGEST_DODGE = 320  # units that a panel which never fades will move to show a duck

T = TypeVar("T")


class Panel(ABC, Generic[T]):
    """Ticks move it, so it is where it should be however seldom it is drawn."""

    align = 0.5  # across its dock
    is_shared = False  # it says the same to both players, so a melted view shows it once
    fades = False  # it stays up for long and can be read at any time, so it gives way to a duck behind it

    def __init__(self, player: Player) -> None:
        self.player = player
        self.content: T | None = None  # kept while the panel leaves
        self.age = 0.0  # seconds since the content changed
        self.presence = Tween(0.0, SLIDE_SECONDS)
        self.bounce = Spring()  # units, down the screen
        self.rect: pygame.Rect | None = None  # as last drawn
        self.opacity = 1.0
        self.dodge = 0.0  # px further from its edge

    @abstractmethod
    def wanted(self, frame: Frame) -> T | None:
        """What to show after this tick, or None to leave."""

    @abstractmethod
    def piece(self, kit: Kit, content: T) -> Piece:
        """The part that holds still."""

    def animate(self, half: Half, content: T, rect: pygame.Rect, alpha: float) -> None:
        """Draw the parts that move over it."""

    def feed(self, frame: Frame) -> None:
        wanted = self.wanted(frame)
        if wanted is None and self.content is None:
            return
        self.age += TICK
        if wanted is not None and wanted != self.content:
            if self.content is not None:
                self.bounce.kick(-11)
            self.content, self.age = wanted, 0.0
        self.presence.to(wanted is not None)
        self.presence.update(TICK)
        self.bounce.update(TICK)
        if wanted is None and self.presence.done:
            self.content = self.rect = None


def dock(half: Half, panels: Sequence[Panel[Any]], from_top: bool, middle: float, used: float = 0.0) -> float:
    """Stack panels inward from an edge, past the `used` pixels. Returns how many are used then.

    One that arrives slides those after it along, and they slide back.
    """
    kit = half.kit
    for panel in panels:
        if panel.content is None:
            continue
        piece, presence = panel.piece(kit, panel.content), panel.presence.value
        used += (piece.height + kit.px(GAP)) * presence
        inset = used - kit.px(GAP)
        top = half.inner.top + inset - piece.height if from_top else half.inner.bottom - inset
        room = min(half.inner.width, kit.px(DOCK_WIDTH)) - piece.width
        x = middle + room * (panel.align - 0.5)
        rect = piece.rect(midtop=(x, top + kit.px(panel.bounce.value)))
        if panel.fades:
            panel.opacity = half.toward(panel.opacity, _opacity_at(half, rect))
        else:
            panel.dodge = half.toward(panel.dodge, _way_past_the_ducks(half, rect, from_top))
            rect.y += round(panel.dodge if from_top else -panel.dodge)
            used += panel.dodge * presence
        # It shows only once most of its room is clear.
        alpha = clamp(presence * 2.5 - 1.5) * panel.opacity
        panel.rect = piece.draw(half.surface, alpha, topleft=rect.topleft)
        panel.animate(half, panel.content, rect, alpha)
        half.taken.append(rect)
        if half.renderer.is_merged and not panel.is_shared:
            draw_badge(half, panel.player, rect.topleft, alpha)
    return used


def _opacity_at(half: Half, rect: pygame.Rect) -> float:
    opacity = GHOST if rect.collidelist(half.ducks) >= 0 else VEIL if rect.collideobjects(half.bosses) else 1.0
    # Larger panels are over a duck more often, and their reader needs them clear.
    return max(opacity, LEGIBLE) if half.kit.text_size > 1 else opacity


def _way_past_the_ducks(half: Half, rect: pygame.Rect, from_top: bool) -> float:
    """A player who has stopped to talk is reading, and needs the panels to hold still."""
    if half.duck.state is MoveState.TALKING:
        return 0.0
    hidden = [duck for duck in half.ducks if rect.colliderect(duck)]
    way = max((duck.bottom - rect.top if from_top else rect.bottom - duck.top for duck in hidden), default=0)
    return way if way <= half.kit.px(LONGEST_DODGE) else 0.0


def draw_badge(half: Half, player: Player, at: Vec, alpha: float = 1.0) -> None:
    """Whose something is, for players who have asked for shapes."""
    if half.renderer.viewing.shape_markers:
        _badge(half.kit, player).draw(half.surface, alpha, center=(at[0] + half.kit.px(10), at[1] + half.kit.px(6)))


@cached
def _badge(kit: Kit, player: Player) -> Piece:
    return Piece.of(badge(player, kit.thick(18)).image)
