"""Puts a scene's figures in order, and cuts away what the terrain hides."""

import math
from collections.abc import Iterable
from operator import attrgetter, call
from weakref import ref

import numpy as np
import pygame

from game.gfx.cache import cached_briefly
from game.gfx.pixels import Mask, Size, alpha_of, clear, masked, washed
from game.view.scene import Figure, Scene
from game.view.terrain.relief import Relief, hidden_by, part, upright

STEP = 12  # map px: terrain that is less than this above a figure's feet does not hide it
GIRTH = 22  # map px: a figure is as near as its front, so what is only beside it hides little
BRUSH = 0.2  # share of a duck's box that other boxes may overlap, and still hide too little of it to matter
HIDDEN_SHARE = 0.3  # of a duck, before its silhouette is at full strength

Reliefs = tuple[ref[Relief], ...]


def sort_out(scene: Scene, reliefs: list[Relief]) -> None:
    seen = [figure for figure in scene.figures if figure.rect.collidelist(scene.views) >= 0]
    figures = scene.figures = sorted(seen, key=attrgetter("depth"))
    rects = [relief.rect for relief in reliefs]
    outlines = [figure.rect for figure in figures]
    step, girth = STEP * scene.scale, GIRTH * scene.scale
    for place, figure in enumerate(figures):
        found = [] if figure.is_whole else figure.rect.collidelistall(rects)
        if not (found or figure.silhouette):
            continue
        near = [reliefs[number] for number in found]
        feet, front = round(figure.base + step), round(figure.foot + girth)
        ahead = tuple(relief for relief in near if relief.may_hide(figure.rect, front, feet))
        showing = _cut(figure.image, figure.rect.topleft, front, feet, _weakly(ahead)) if ahead else figure.image
        if figure.silhouette:
            hidden = hidden_by(ahead, figure.rect, upright(figure.rect, front, feet))
            covers = [figures[number] for number in figure.rect.collidelistall(outlines) if number > place]
            if outline := _silhouette(figure, hidden, [cover for cover in covers if cover.is_bulky]):
                scene.overhead.insert(0, (outline, figure.rect))
        if figure.clings and near:
            showing = (
                _clinging(figure.image, figure.rect.topleft, round(figure.base), round(step), _weakly(near)) or showing
            )
        figure.image = showing


def _weakly(reliefs: Iterable[Relief]) -> Reliefs:
    """For a key in the cache. Terrain that moves is made anew for every picture, and must not pile up there."""
    return tuple(map(ref, reliefs))


@cached_briefly  # most things only bob where they are
def _cut(image: pygame.Surface, corner: Size, front: int, feet: int, reliefs: Reliefs) -> pygame.Surface:
    """An upright picture without the pixels that are hidden."""
    rect, showing = image.get_rect(topleft=corner), image
    for relief in filter(None, map(call, reliefs)):
        shared = rect.clip(relief.rect)
        behind = relief.heights_in(shared) > upright(shared, front, feet)
        if np.count_nonzero(behind):
            showing = image.copy() if showing is image else showing
            np.copyto(part(np.asarray(showing.get_view()).T, rect, shared), 0, where=behind)
    return showing


@cached_briefly
def _clinging(image: pygame.Surface, corner: Size, base: int, step: int, reliefs: Reliefs) -> pygame.Surface | None:
    """The part of a flat picture that lies on terrain of its own height, if any does."""
    rect = image.get_rect(topleft=corner)
    level = np.zeros((rect.height, rect.width), bool)
    for relief in filter(None, map(call, reliefs)):
        shared = rect.clip(relief.rect)
        part(level, rect, shared)[...] |= np.abs(relief.heights_in(shared) - base) <= step
    if not (count := np.count_nonzero(level)):
        return None
    return image if count == level.size else masked(image, level)


def _silhouette(figure: Figure, hidden: Mask | None, in_front: list[Figure]) -> pygame.Surface | None:
    rect = figure.rect
    covers = [(other.image, other.rect.move(-rect.x, -rect.y)) for other in in_front]
    # Most of the time something only brushes the duck, which is known without looking at a pixel.
    brushed = sum(math.prod(rect.clip(other.rect).size) for other in in_front)
    if hidden is None and brushed < rect.width * rect.height * BRUSH:
        return None
    if covers:
        cover = clear(rect.size)
        cover.fblits(covers)
        hidden = (alpha_of(cover) > 160) | (False if hidden is None else hidden)
    if hidden is None or not figure.silhouette:
        return None
    solid = figure.image.copy()
    body = alpha_of(solid) > 60
    share = int(np.count_nonzero(body & hidden)) / max(1, int(np.count_nonzero(body)))
    strength = min(1.0, share / HIDDEN_SHARE * 1.5 - 0.5)
    if strength <= 0:
        return None
    solid.blit(figure.image)  # a duck under water is see-through, and its silhouette must not be
    return masked(washed(solid, figure.silhouette, 0.75, 0.8 * strength), hidden)
