"""All that it takes to paint a level at one scale."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.core.command import Player
from game.gfx.atlas import Atlas
from game.gfx.strip_blitter import BlitJob, Placement, StripBlitter
from game.view.actors.badges import add_badges
from game.view.actors.ducks import ALWAYS_LIT
from game.view.effects.caustics import caustics_at
from game.view.effects.steam import add_fizz, drifting
from game.view.frame_blend import FrameBlend
from game.view.layers import SceneLayers
from game.view.occlusion import sort_out
from game.view.scene import Scene
from game.view.terrain.chunk_cache import ChunkCache
from game.view.terrain.gates import add_movers
from game.view.terrain.moving_shadows import add_moving_shadows
from game.view.terrain.plan import GATE_TOP, Plan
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


class ScaledRenderer:
    def __init__(self, plan: Plan, scale: float) -> None:
        self.scale = scale
        self.chunk_cache = ChunkCache(plan, Atlas(scale, plan.palette.toys, ALWAYS_LIT))
        self._caustics = caustics_at(scale)
        self._painter = StripBlitter()

    def reach(self, view: pygame.Rect, moment: FrameBlend) -> pygame.Rect:
        """The ground whose chunks `view` needs: gates and tidal platforms sink into it from the chunks above."""
        fall = round(GATE_TOP * 1.25 * self.scale) + drop_of(self.chunk_cache.plan, moment.water, self.scale)
        return pygame.Rect(view.x, view.y - fall, view.width, view.height + fall)

    def lay_out(
        self, view_state: ViewState, moment: FrameBlend, views: list[pygame.Rect], viewing: ViewOptions = _PLAIN
    ) -> SceneLayers:
        scale, chunk_cache = self.scale, self.chunk_cache
        chunks = chunk_cache.under([self.reach(view, moment) for view in views])
        scene = Scene(moment, chunk_cache.atlas, chunk_cache.plan, chunks, views, viewing.flashes)
        add_fizz(scene, views)
        view_state.set_scene(scene, [(v.left / scale, v.top / scale, v.right / scale, v.bottom / scale) for v in views])
        if viewing.shape_markers:
            add_badges(scene, view_state.nearby)
        add_moving_shadows(scene)
        standing = [chunk.relief for chunk in chunks if chunk.relief]
        if chunk_cache.plan.tidal:
            standing += add_tidal(scene, standing)
        sort_out(scene, standing + add_movers(scene, standing))
        return SceneLayers(scene)

    def paint(self, layers: SceneLayers, viewports: list[Viewport]) -> None:
        seconds, palette, jobs = layers.scene.seconds, self.chunk_cache.plan.palette, []
        for surface, view, player, in_front in viewports:
            air = [*drifting(view, seconds, self.scale, palette), *in_front] if player else []
            jobs.append(BlitJob(surface, view, layers.beds, layers.seen_by(player, view, air)))
        self._painter.paint(jobs, self._caustics.at(seconds, palette))
