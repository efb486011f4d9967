"""Shows a passing line of news in one player's half, about the program rather than the tub."""

from dataclasses import dataclass

import pygame

from game.app.canvas import Canvas, faded_in, sunk
from game.core.command import Player
from game.input.glyphs import Glyphs
from game.ui.kit import Piece
from game.ui.kit.palette import CREAM, DUCK

HEIGHT = 730  # between a duck and the subtitles


@dataclass
class _Banner:
    text: str
    seconds: float
    age: float = 0.0


class Banners:
    def __init__(self) -> None:
        self._showing: dict[Player, _Banner] = {}

    def show(self, player: Player, text: str, seconds: float = 2.2) -> None:
        self._showing[player] = _Banner(text, seconds)

    def update(self, dt: float) -> None:
        for banner in self._showing.values():
            banner.age += dt

    def draw(self, canvas: Canvas, player: Player, pane: pygame.Rect, glyphs: Glyphs) -> None:
        if (banner := self._showing.get(player)) and (seconds := min(banner.age, banner.seconds - banner.age)) > 0:
            text = canvas.kit.using(glyphs).text(banner.text, 32, width=820)
            put_in_half(canvas, canvas.kit.panel(text, CREAM, DUCK[player]), seconds, pane)


def put_in_half(canvas: Canvas, piece: Piece, seconds: float, pane: pygame.Rect) -> None:
    """Draws a piece in one player's half, `seconds` into its arrival."""
    centre = pane.centerx, pane.top + pane.height * (HEIGHT + sunk(seconds)) / 1080
    piece.draw(canvas.surface, faded_in(seconds), center=centre)
