"""All that a player sees of a level: both halves of the tub, and the HUD over them."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.command import Player
from game.content.level import Level
from game.frame import Frame
from game.input.glyphs import Glyphs, GlyphSet
from game.ui.hud import Hud
from game.view.framing import Framing
from game.view.stage import PLAIN, Stage
from game.view.viewing import Viewing

_PADS = dict.fromkeys(Player, GlyphSet.XBOX)


class Picture:
    def __init__(
        self,
        level: Level,
        size: tuple[int, int],
        framing: Framing = Framing.SPLIT,
        hud: bool = True,
        closest: float = 1.0,
        viewing: Viewing = PLAIN,
    ) -> None:
        """`closest` is the greatest zoom that `stage.lens` will be given."""
        self.stage = Stage(level, size, framing, closest, viewing)
        self._hud = Hud(level, self.stage) if hud else None
        self.under_the_hud: Callable[[], None] | None = None  # draws a designer's overlay
        self._size = size

    def feed(self, frame: Frame) -> None:
        """Call for every tick, drawn or not."""
        self.stage.feed(frame)
        if self._hud:
            self._hud.feed(frame)

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = size
            self.stage.resize(size)

    def view_as(self, viewing: Viewing) -> None:
        if viewing != self.stage.viewing:
            self.stage.view_as(viewing)

    def draw(self, surface: pygame.Surface, blend: float, dt: float, glyphs: Mapping[Player, Glyphs] = _PADS) -> None:
        """`blend` runs from 0 to 1 between the last two Frames; `dt` is the seconds since the last draw."""
        self.resize(surface.size)
        hud = partial(self._hud.draw, dt=dt, glyphs=glyphs) if self._hud else None
        if not self.under_the_hud:
            self.stage.draw(surface, blend, hud)
            return
        self.stage.draw(surface, blend)
        self.under_the_hud()
        if hud:
            hud(surface)
