"""All that it takes to paint a level at one scale."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.core.command import Player
from game.gfx.atlas import Atlas, ShrunkAtlas
from game.gfx.strip_blitter import BlitJob, Placement, StripBlitter
from game.view.actors.badges import add_badges
from game.view.actors.ducks import ALWAYS_LIT
from game.view.effects.caustics import caustics_at
from game.view.effects.particles import centred_motes
from game.view.effects.steam import add_fizz, drifting
from game.view.frame_blend import FrameBlend
from game.view.layers import SceneLayers
from game.view.occlusion import sort_out
from game.view.scene import Scene
from game.view.terrain.chunk_cache import ChunkCache
from game.view.terrain.gates import add_movers
from game.view.terrain.moving_shadows import add_moving_shadows
from game.view.terrain.plan import GATE_TOP, Plan
from game.view.terrain.shrunk_chunks import ShrunkChunks
from game.view.terrain.tide import add_tidal, drop_of
from game.view.view_options import ViewOptions
from game.view.view_state import ViewState

_PLAIN = ViewOptions()


class Viewport(NamedTuple):
    """`surface` shows `view` as `player` sees it. With no player there is nothing between the eye and the tub."""

    surface: pygame.Surface
    view: pygame.Rect
    player: Player | None
    in_front: Sequence[Placement] = ()


def chunk_cache_at(plan: Plan, scale: float) -> ChunkCache:
    """Return an empty cache of terrain, with an atlas in the level's light."""
    return ChunkCache(plan, Atlas(scale, plan.palette.toys, ALWAYS_LIT))


class ScaledRenderer:
    def __init__(self, source: ChunkCache, zoom: float = 1.0, shrunk: ShrunkChunks | None = None) -> None:
        """It paints at the scale of `source`, or at `zoom` times that with the chunks of `shrunk`."""
        self.atlas = ShrunkAtlas(source.atlas, zoom) if shrunk else source.atlas
        self.scale, self._zoom = self.atlas.scale, zoom
        self._plan, self._chunks = source.plan, shrunk or source
        self._caustics = caustics_at(source.atlas.scale)
        self._painter = StripBlitter()

    def warm_up(self) -> None:
        """Make now the pictures that would hold up the first frame at this scale."""
        centred_motes(self.scale)
        drifting(pygame.Rect(0, 0, 4000 * self.scale, 4000 * self.scale), 0, self.scale, self._plan.palette)

    def reach(self, view: pygame.Rect, moment: FrameBlend) -> pygame.Rect:
        """The ground whose chunks `view` needs: gates and tidal platforms sink into it from the chunks above."""
        fall = round(GATE_TOP * 1.25 * self.scale) + drop_of(self._plan, moment.water, self.scale)
        return pygame.Rect(view.x, view.y - fall, view.width, view.height + fall)

    def lay_out(
        self, view_state: ViewState, moment: FrameBlend, views: list[pygame.Rect], viewing: ViewOptions = _PLAIN
    ) -> SceneLayers:
        scale = self.scale
        chunks = self._chunks.under([self.reach(view, moment) for view in views])
        scene = Scene(moment, self.atlas, self._plan, chunks, views, viewing.flashes)
        add_fizz(scene, views)
        view_state.set_scene(scene, [(v.left / scale, v.top / scale, v.right / scale, v.bottom / scale) for v in views])
        if viewing.shape_markers:
            add_badges(scene, view_state.nearby)
        add_moving_shadows(scene)
        standing = [chunk.relief for chunk in chunks if chunk.relief]
        if self._plan.tidal:
            standing += add_tidal(scene, standing)
        sort_out(scene, standing + add_movers(scene, standing))
        view_state.mark_ducks(scene)
        return SceneLayers(scene)

    def paint(self, layers: SceneLayers, viewports: list[Viewport]) -> None:
        seconds, palette, jobs = layers.scene.seconds, self._plan.palette, []
        for surface, view, player, in_front in viewports:
            air = [*drifting(view, seconds, self.scale, palette), *in_front] if player else []
            jobs.append(BlitJob(surface, view, layers.beds, layers.seen_by(player, view, air)))
        self._painter.paint(jobs, self._caustics.at(seconds, palette, self._zoom, layers.scene.moment.water))
