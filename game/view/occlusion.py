"""Puts a scene's figures in order, cuts away what the terrain hides, and finds the ducks that are hidden."""

import math
from collections.abc import Iterable
from operator import attrgetter, call
from weakref import ref

import numpy as np
import pygame

from game.gfx.cache import cached_briefly
from game.gfx.pixels import Mask, Size, alpha_of, clear, masked
from game.gfx.strip_blitter import Placement
from game.view.scene import Figure, HiddenDuck, Scene
from game.view.terrain.relief import Relief, hidden_by, part, upright

STEP = 12  # map px: terrain that is less than this above a figure's feet does not hide it
GIRTH = 22  # map px: a figure is as near as its front, so what is only beside it hides little
BRUSH = 0.3  # share of a duck's box that other boxes may overlap, and still hide too little of it to matter
LEAST_HIDDEN, WELL_HIDDEN = 0.18, 0.28  # shares of a duck at which its silhouette begins, and is at full strength
PARTNER_WEIGHT = 0.6  # of what the other duck hides, as the two often overlap a little
HEAP = 3  # small figures, even behind a duck, among which its shape is lost

Reliefs = tuple[ref[Relief], ...]


def sort_out(scene: Scene, reliefs: list[Relief]) -> None:
    seen = [figure for figure in scene.figures if figure.rect.collidelist(scene.views) >= 0]
    figures = scene.figures = sorted(seen, key=attrgetter("depth"))
    rects = [relief.rect for relief in reliefs]
    outlines = [figure.rect for figure in figures]
    step, girth = STEP * scene.scale, GIRTH * scene.scale
    for place, figure in enumerate(figures):
        found = [] if figure.is_whole else figure.rect.collidelistall(rects)
        if not (found or figure.player):
            continue
        near = [reliefs[number] for number in found]
        feet, front = round(figure.base + step), round(figure.foot + girth)
        ahead = tuple(relief for relief in near if relief.may_hide(figure.rect, front, feet))
        showing = _cut(figure.image, figure.rect.topleft, front, feet, _weakly(ahead)) if ahead else figure.image
        if figure.player:
            hidden = hidden_by(ahead, figure.rect, upright(figure.rect, front, feet))
            covers = [figures[number] for number in figure.rect.collidelistall(outlines) if number > place]
            if duck := _hidden_duck(figure, hidden, covers, scene.overhead):
                scene.hidden[figure.player] = duck
            elif scene.heaped_on[figure.player] >= HEAP and not scene.moment.now.cutscene:
                uncovered = np.zeros(figure.rect.size[::-1], bool)
                scene.hidden[figure.player] = HiddenDuck(figure.image, figure.rect, uncovered, 1.0)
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


def _hidden_duck(
    duck: Figure, by_terrain: Mask | None, ahead: list[Figure], over: list[Placement]
) -> HiddenDuck | None:
    rect = duck.rect
    things = [(it.image, it.rect) for it in ahead if not (it.player or it.is_watched or it.clings or it.only_for)]
    things += [it for it in over if rect.colliderect(it[1])]
    partner = [(it.image, it.rect) for it in ahead if it.player or it.is_watched]
    # Most of the time something only brushes the duck, which is known without looking at a pixel.
    brushed = sum(math.prod(rect.clip(other).size) for _, other in things + partner)
    if by_terrain is None and brushed < rect.width * rect.height * BRUSH:
        return None
    covered = _covered(rect, things) | (False if by_terrain is None else by_terrain)
    body = alpha_of(duck.image) > 60
    lost = float(np.count_nonzero(body & covered))
    if partner:
        lost += PARTNER_WEIGHT * int(np.count_nonzero(body & ~covered & _covered(rect, partner)))
    share = lost / max(1, int(np.count_nonzero(body)))
    strength = min(1.0, (share - LEAST_HIDDEN) / (WELL_HIDDEN - LEAST_HIDDEN))
    is_behind_terrain = by_terrain is not None and int(np.count_nonzero(body & by_terrain)) > lost / 2
    return HiddenDuck(duck.image, rect, covered, strength, is_behind_terrain) if strength > 0 else None


def _covered(rect: pygame.Rect, pictures: list[Placement]) -> Mask:
    cover = clear(rect.size)
    cover.fblits([(image, place.move(-rect.x, -rect.y)) for image, place in pictures])
    return alpha_of(cover) > 160
