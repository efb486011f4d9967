"""An empty stretch of the tub, for the menus to stand in front of."""

import pygame
import shapely

from game.content.level import SKY, TUB_FLOOR, Slab
from game.content.tables.palettes import Palette
from game.gfx.atlas import Atlas
from game.gfx.pixels import Size, scale_for
from game.gfx.strip_blitter import BlitJob, BlitLayer, StripBlitter
from game.view.effects.caustics import caustics_at
from game.view.effects.steam import drifting, suds_of
from game.view.layers import beds, terrain
from game.view.terrain.chunk_cache import ChunkCache
from game.view.terrain.plan import Plan, solid_of
from game.view.terrain.room import Room

WATERLINE = 0.36  # of the way down the window
PALETTE = Palette()
WEST = 50  # map px of the tub that lie off to the left


class Backdrop:
    def __init__(self, size: Size) -> None:
        self._scale = scale = scale_for(size)
        self._view = pygame.Rect((round(WEST * scale), round(-WATERLINE * size[1])), size)
        east, south = self._view.right / scale, self._view.bottom / scale
        heaps = (
            ((WEST - 20, south + 60, 230), (WEST + 220, south + 110, 150), (WEST - 60, south - 170, 120)),
            ((east + 10, south + 70, 220), (east - 230, south + 130, 150)),
            ((east + 20, 60, 150), (east - 150, 20, 90)),
        )
        banks = [shapely.union_all([shapely.Point(x, y).buffer(radius) for x, y, radius in heap]) for heap in heaps]
        foam = [solid_of(Slab(bank, TUB_FLOOR, SKY, "foam")) for bank in shapely.get_parts(banks)]
        plan = Plan(Room(round(east) + WEST, round(south) + 600, PALETTE), foam, [], {})
        self._chunks = ChunkCache(plan, Atlas(scale)).under([self._view])
        self._caustics = caustics_at(scale)
        self._painter = StripBlitter()

    def draw(self, surface: pygame.Surface, seconds: float) -> None:
        view, chunks, scale = self._view, self._chunks, self._scale
        suds = [suds for chunk in chunks for suds in suds_of(chunk, seconds, scale)]
        above = BlitLayer([*suds, *terrain(chunks), *drifting(view, seconds, scale, PALETTE)])
        self._painter.paint([BlitJob(surface, view, beds(chunks), [above])], self._caustics.at(seconds, PALETTE))
