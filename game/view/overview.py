"""A whole level as one picture."""

import math

import pygame

from game.content.level import Level
from game.core.frame import Frame
from game.gfx.pixels import resampled
from game.view.artwork.own_sprites import show_own_sprites
from game.view.camera.rig import RigSetup
from game.view.frame_blend import FrameBlend
from game.view.scaled_renderer import ScaledRenderer, Viewport, chunk_cache_at
from game.view.terrain.plan import plan_of
from game.view.terrain.tide import from_the_water
from game.view.view_state import ViewState

PIECE = 1024  # px painted at a time, so that memory does not grow with the map
SMALLEST_SCALE = 0.125  # anything smaller is painted at this one and shrunk


def overview(level: Level, frame: Frame, scale: float = 0.2, margin: float = 0) -> pygame.Surface:
    """The map and `margin` map px around it, with everything where `frame` has it."""
    show_own_sprites(level.tables.own)
    frame, width, height = from_the_water(frame), level.width + 2 * margin, level.height + 2 * margin
    chunk_cache = chunk_cache_at(plan_of(level), max(scale, SMALLEST_SCALE))
    scaled, view_state = (
        ScaledRenderer(chunk_cache),
        ViewState(level, frame, RigSetup((PIECE, PIECE), (PIECE, PIECE))),
    )
    view_state.watch([(-margin, -margin, level.width + margin, level.height + margin)])
    picture = pygame.Surface((math.ceil(width * scale), math.ceil(height * scale)), 0, 32)
    shrink, corner = scale / scaled.scale, -round(margin * scaled.scale)
    side = math.ceil(PIECE * shrink)
    for top in range(0, picture.height, side):
        for left in range(0, picture.width, side):
            place = pygame.Rect(left, top, side, side).clip(picture.get_rect())
            view = pygame.Rect([round(edge / shrink) for edge in place]).move(corner, corner)
            piece = pygame.Surface(view.size, 0, 32)
            scaled.paint(scaled.lay_out(view_state, FrameBlend(frame, frame, 0), [view]), [Viewport(piece, view, None)])
            picture.blit(resampled(piece, place.size), place)
            chunk_cache.keep_only([view])
    return picture
