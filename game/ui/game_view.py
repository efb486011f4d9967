"""All that a player sees of a level: both halves of the tub, and the HUD over them."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.content.level import Level
from game.core.command import Player
from game.core.frame import Frame
from game.input.glyphs import Glyphs, GlyphSet
from game.ui.hud.hud import Hud
from game.ui.own_media import use_own_media
from game.ui.preload import wait_for_all
from game.view.camera.split_screen import Framing
from game.view.view_options import ViewOptions
from game.view.world_renderer import PLAIN, WorldRenderer

_PADS = dict.fromkeys(Player, GlyphSet.XBOX)


class GameView:
    def __init__(
        self,
        level: Level,
        size: tuple[int, int],
        framing: Framing = Framing.SPLIT,
        hud: bool = True,
        closest: float = 1.0,
        viewing: ViewOptions = PLAIN,
    ) -> None:
        """`closest` is the greatest zoom that `renderer.lens` will be given."""
        use_own_media(level.tables.own)
        self.renderer = WorldRenderer(level, size, framing, closest, viewing)
        self._hud = Hud(level, self.renderer) if hud else None
        self.under_the_hud: Callable[[], None] | None = None  # draws a designer's overlay
        self._size = size

    def feed(self, frame: Frame) -> None:
        """Take the next Frame. Call this for every tick, drawn or not."""
        self.renderer.feed(frame)
        if self._hud:
            self._hud.feed(frame)

    def prepare(self) -> None:
        """Load the level's sprites and the terrain of its first seconds. Call it after the first `feed`."""
        self.renderer.prepare()
        if self._hud:
            self._hud.prepare()
        self.renderer.finish_loading()
        wait_for_all()

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = size
            self.renderer.resize(size)

    def view_as(self, viewing: ViewOptions) -> None:
        if viewing != self.renderer.viewing:
            self.renderer.view_as(viewing)

    def draw(self, surface: pygame.Surface, blend: float, dt: float, glyphs: Mapping[Player, Glyphs] = _PADS) -> None:
        """Draw a picture. `blend` runs from 0 to 1 between the last two Frames; `dt` is the seconds since the last."""
        self.resize(surface.size)
        hud = partial(self._hud.draw, dt=dt, glyphs=glyphs) if self._hud else None
        if not self.under_the_hud:
            self.renderer.draw(surface, blend, hud)
            return
        self.renderer.draw(surface, blend)
        self.under_the_hud()
        if hud:
            hud(surface)
