"""Paints one square of everything that stands still."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
import pygame

from game.gfx.atlas import Atlas
from game.gfx.cache import cached
from game.gfx.pixels import Size, alpha_of, bounds_of, mix, opaque, painted, ramp, rgb, tinted
from game.gfx.strip_blitter import Placement
from game.view.terrain import shadows
from game.view.terrain.floor import SHALLOWS, Vent, paint_bed, paint_shore
from game.view.terrain.materials import foam
from game.view.terrain.materials.extrude import extrude, screen_bounds
from game.view.terrain.materials.flanks import flanks
from game.view.terrain.materials.surfaces import FOAM
from game.view.terrain.patch import Patch, Steps
from game.view.terrain.plan import Plan
from game.view.terrain.relief import NOTHING, Relief, Standee, part
from game.view.terrain.room import WALL_ROW
from game.view.terrain.solid import DrawnSlab

STANDEES_A_STEP = 12
FOAM_TOP = 50  # px: about the height at which shadows fall on a bank
FOAM_SHADE = "#bfc2e6"


class Shore(NamedTuple):
    """What lies on the water around tidal platforms of one height."""

    top: float
    image: pygame.Surface
    corner: Size


class Caster(NamedTuple):
    """A solid whose height above the water changes, so that its shadow cannot be painted into the floor."""

    solid: DrawnSlab
    mover_id: int | None = None  # None for a tidal platform that is always there


@dataclass(frozen=True, eq=False)
class Chunk:
    rect: pygame.Rect  # in tub pixels
    open_water: pygame.Rect  # the part of it that `bed` covers
    bed: pygame.Surface | None
    vents: list[Vent]  # in its pools
    shore_vents: list[Vent]
    goo: Relief | None  # lies on the water, under everything else
    relief: Relief | None
    movers: dict[int, Relief]  # gates and passing slabs, at their full height
    tidal: Relief | None  # the platforms of a level whose water moves, as they are at its lowest
    shores: list[Shore]
    casters: list[Caster] = field(default_factory=list)
    suds: dict[int, list[Placement]] = field(default_factory=dict)  # a loop, filled in as it is seen


def paint_chunk(plan: Plan, rect: pygame.Rect, atlas: Atlas) -> Steps[Chunk]:
    patch = Patch(rect, atlas.scale, step=8)
    solids = plan.solids.near(*patch.area(max(SHALLOWS, foam.REACH, shadows.REACH)))
    relief = Relief.blank(rect)
    plan.room.paint_floor(relief, atlas.scale)
    if rect.bottom > WALL_ROW * atlas.scale:
        yield from _raise(relief, [plan.room.rim], plan, atlas)
    plan.room.paint_wall(relief, atlas.scale)
    yield from _stand(relief, plan.room.clutter(patch, atlas), atlas.scale)
    yield from _raise(relief, solids, plan, atlas)
    if (leaning := (yield from _lean(relief, solids, atlas.scale)).flanks) is not None:
        relief.heights[leaning] = NOTHING
    movers = {}
    for mover_id in plan.mover_ids.near(*patch.area(foam.REACH)):
        mover = Relief.blank(rect)
        yield from _raise(mover, [plan.movers[mover_id]], plan, atlas)
        if trimmed := (yield from _lean(mover, [plan.movers[mover_id]], atlas.scale)).trimmed():
            tinted(trimmed.image, plan.palette.light)
            movers[mover_id] = trimmed
    tinted(relief.image, plan.palette.light)
    tidal, shores = yield from _paint_tidal(plan, patch, atlas)
    open_water = _open_water(relief)
    if not open_water:
        relief = Relief(opaque(relief.image), relief.heights, rect)
        return Chunk(rect, open_water, None, [], [], None, relief, movers, tidal, [])
    pools = plan.pools.near(*patch.area(90))
    bed, vents = yield from paint_bed(patch, [plan.room.shore, *solids], pools, plan.palette)
    yield
    bed = opaque(bed.subsurface(open_water.move(-rect.x, -rect.y)))
    goo = Relief.blank(rect) if (spills := plan.goo.near(*patch.area(8))) else None
    if goo:
        yield from _raise(goo, spills, plan, atlas)
    if trimmed := relief.trimmed():
        # Nearly all of it is solid or clear, and such runs are copied or skipped whole.
        trimmed.image.set_alpha(255, pygame.RLEACCEL)
    in_pools, by_shores = [it for it in vents if it.look != "shore"], [it for it in vents if it.look == "shore"]
    goo, casters = goo and goo.trimmed(), _casters(plan, patch)
    return Chunk(rect, open_water, bed, in_pools, by_shores, goo, trimmed, movers, tidal, shores, casters)


def _casters(plan: Plan, patch: Patch) -> list[Caster]:
    """Return the terrain that moves and may shade the patch. What stands in a bank shades only foam."""
    area = patch.area(shadows.REACH)
    found = [Caster(plan.movers[mover_id], mover_id) for mover_id in plan.mover_ids.near(*area)]
    found += [Caster(solid) for solid in plan.tidal.near(*area)] if plan.tidal else []
    return [
        caster
        for caster in found
        if shadows.may_reach(patch, caster.solid) and not plan.foam_at(caster.solid.grain.x, caster.solid.grain.y)
    ]


def _paint_tidal(plan: Plan, patch: Patch, atlas: Atlas) -> Steps[tuple[Relief | None, list[Shore]]]:
    solids = plan.tidal.near(*patch.area(SHALLOWS)) if plan.tidal else []
    if not solids:
        return None, []
    relief, shores = Relief.blank(patch.rect), []
    yield from _raise(relief, solids, plan, atlas)
    if platforms := (yield from _lean(relief, solids, atlas.scale)).trimmed():
        tinted(platforms.image, plan.palette.light)
        _mark_the_tides(platforms, [round((level - plan.ebb) * atlas.scale) for level in plan.tides[1:]], atlas.scale)
    for top in sorted({solid.top for solid in solids}):
        piers = [_at_the_waterline(solid, plan.ebb) for solid in solids if solid.top == top and not solid.bottom]
        image = yield from paint_shore(patch, piers, plan.palette)
        if image and (used := image.get_bounding_rect()):
            shores.append(Shore(top, image.subsurface(used).copy(), used.move(patch.rect.topleft).topleft))
    return platforms, shores


@cached
def _at_the_waterline(solid: DrawnSlab, ebb: float) -> DrawnSlab:
    """Return the solid with about as much lean as shows above the usual water."""
    return replace(solid, top=max(0.0, solid.top + ebb) * 0.75)


def _mark_the_tides(relief: Relief, levels: list[int], scale: float) -> None:
    """A side is damp below each level at which the water stands, so that it shows how high that will come."""
    heights = relief.heights
    is_side = np.pad(np.diff(heights, axis=0) == -1, ((0, 1), (0, 0)), "edge" if len(heights) > 1 else "constant")
    damp = np.zeros(heights.shape, np.float32)
    for level in levels:
        below = (level - heights) / np.float32(scale)
        damp += (below >= 0) * np.where(below < 4, 0.3, 0.2 * ramp(below, 70, 0))
    relief.image.blit(painted(mix(rgb("white"), rgb("#305c9c"), damp * is_side)), special_flags=pygame.BLEND_RGB_MULT)


def _open_water(relief: Relief) -> pygame.Rect:
    """The bounds of where the water shows past the terrain."""
    shows = alpha_of(relief.image) < 255
    return bounds_of(shows.max(0), shows.max(1)).move(relief.rect.topleft)


def _raise(relief: Relief, solids: list[DrawnSlab], plan: Plan, atlas: Atlas) -> Steps[None]:
    billows, room = [], plan.room
    for solid in solids:
        if solid.material is FOAM:
            foam.fill(relief, solid, room, atlas.scale)
            billows += foam.heap(solid, Patch(relief.rect, atlas.scale), room)
            yield
        elif rect := screen_bounds(solid, atlas.scale).clip(relief.rect):
            layer = yield from extrude(solid, rect, atlas.scale, plan.around(solid, Patch(rect, atlas.scale)))
            if layer:
                relief.merge(layer)
                yield
    towers = [solid for solid in solids if solid.top > FOAM_TOP * 2 and not solid.material.is_heaped]
    yield from _stand(relief, billows, atlas.scale, towers)


def _lean(relief: Relief, solids: list[DrawnSlab], scale: float) -> Steps[Relief]:
    """Add the flanks of `solids` to a relief that has all else, and return it with a note of where they are."""
    leaning = np.zeros(relief.heights.shape, bool)
    for solid in solids:
        rect = screen_bounds(solid, scale).clip(relief.rect)
        if solid.lean and rect and (layer := (yield from flanks(solid, rect, scale))):
            part(leaning, relief.rect, layer.rect)[...] |= relief.lean(layer)
    return replace(relief, flanks=leaning) if leaning.any() else relief


def _stand(relief: Relief, standees: list[Standee], scale: float, towers: Sequence[DrawnSlab] = ()) -> Steps[None]:
    layer, count = None, 0
    for y, x, z, base, (image, (left, top)), build in sorted(standees, key=lambda standee: standee[:3]):
        corner = (round(x * scale) + left, round((y - z) * scale) + top)
        if relief.rect.colliderect(corner, image.size):
            layer = layer or Relief.blank(relief.rect)
            layer.stand(image, corner, round(y * scale), round(base * scale), build)
            if (count := count + 1) % STANDEES_A_STEP == 0:
                yield
    if layer:
        ground = Patch(relief.rect.move(0, round(FOAM_TOP * scale)), scale, step=8)
        if towers and (shade := shadows.tint(ground, shadows.shade_at(ground, towers, FOAM_TOP), rgb(FOAM_SHADE))):
            layer.image.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
        relief.merge(layer)
        yield
