"""The base of all panels, which come and go with what they show."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

import pygame

from game.core.command import TICK, Player, Vec
from game.core.frame import Frame
from game.gfx.cache import cached
from game.ui.hud.half import Half
from game.ui.kit import Kit, Piece
from game.ui.kit.motion import Spring, Tween
from game.view.actors.badges import badge

SLIDE_SECONDS = 0.3

T = TypeVar("T")


class Panel(ABC, Generic[T]):
    """A panel is animated by ticks, so it is in the right place however seldom it is drawn."""

    align = 0.5  # across its dock, from 0 on the left to 1 on the right
    fades = False  # whether it turns see-through over a duck; if not, it moves aside

    def __init__(self) -> None:
        self.content: T | None = None  # kept while the panel leaves
        self.age = 0.0  # seconds since the content changed
        self.presence = Tween(0.0, SLIDE_SECONDS)
        self.bounce = Spring()  # units, down the screen
        self.rect: pygame.Rect | None = None  # as last drawn
        self.opacity = 1.0
        self.dodge = 0.0  # px further from its edge
        self.aside: float | None = None  # the `align` that it has taken instead, to show a goal
        self.shift = 0.0  # how far it has slid toward that

    @abstractmethod
    def wanted(self, frame: Frame) -> T | None:
        """Return what to show after this tick, or None to leave."""

    @abstractmethod
    def piece(self, kit: Kit, content: T) -> Piece:
        """Return the part of the panel that holds still."""

    def animate(self, half: Half, content: T, rect: pygame.Rect, alpha: float) -> None:
        """Draw the parts that move."""

    def feed(self, frame: Frame) -> None:
        self.show(self.wanted(frame))

    def leave(self, frame: Frame) -> None:
        """Take a tick's news, and move toward leaving whatever it is."""
        self.wanted(frame)
        self.show(None)

    def show(self, wanted: T | None) -> None:
        """Move one tick toward showing this content, or toward leaving if it is None."""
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
            self.hide()

    def hide(self) -> None:
        """Leave at once."""
        self.presence.snap(0.0)
        self.content = self.rect = self.aside = None
        self.shift = 0.0


class PlayerPanel(Panel[T]):
    """A panel that belongs to one player."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.player = player

    def repeats(self, other: "PlayerPanel[T]", *, same_buttons: bool, one_view: bool) -> bool:
        """Say whether the partner's panel of this class says the same, so that one copy can serve both."""
        return False


def draw_badge(half: Half, player: Player, at: Vec, alpha: float = 1.0) -> None:
    """Draw a player's shape on a sign, if shape markers are on."""
    if half.renderer.viewing.shape_markers:
        _badge(half.kit, player).draw(half.surface, alpha, center=(at[0] + half.kit.px(10), at[1] + half.kit.px(6)))


@cached
def _badge(kit: Kit, player: Player) -> Piece:
    return Piece.of(badge(player, kit.thick(18)).image)
