"""Heaps up a bank of foam: small billows along its shore, and great ones further in."""

import dataclasses
import math

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.gfx.cache import cached
from game.gfx.pixels import chance
from game.view.effects.particle_sprites import soap_bubble
from game.view.terrain.materials.foam_mounds import RADII, SHADES, VARIANTS, billow
from game.view.terrain.patch import Patch
from game.view.terrain.relief import Relief, Standee
from game.view.terrain.room import RIM_TOP, Room
from game.view.terrain.solid import DrawnSlab

TERRACES = ((20, 50), (60, 72), (112, 104))  # rows that follow the shore: px in from it, and px between their billows
INNER_SPACING = (144, 96)
INNER_INSET = 165
LEDGE_SHARE = 0.45  # of a bank's height: platforms lower than this run in under it
REACH = 170  # no billow's picture goes further than this from where it stands


def fill(relief: Relief, bank: DrawnSlab, room: Room, scale: float) -> None:
    """What shows in the gaps between the billows."""
    bank, filling = _inside(bank, room), pygame.Color(room.palette.foam[1]).lerp("white", 0.3)
    patch = Patch(relief.rect.move(0, round(bank.bottom * scale)), scale)
    for polygon in shapely.get_parts(patch.near(_core(bank, TERRACES[0][0]), 8)):
        layer = Relief.blank(relief.rect)
        for number, ring in enumerate(shapely.get_rings(polygon)):
            corners = shapely.get_coordinates(ring) * scale - patch.rect.topleft
            pygame.draw.polygon(layer.image, 0 if number else filling, corners.tolist())
        layer.heights[...] = round(bank.bottom * scale)
        relief.merge(layer)


def heap(bank: DrawnSlab, patch: Patch, room: Room) -> list[Standee]:
    left, top, right, bottom = patch.area(REACH)
    bottom += bank.top
    bank = _inside(bank, room)
    spots = _inner_spots(bank, (left, top, right, bottom))
    for inset, spacing in TERRACES:
        x, y = _terrace(bank, inset, spacing)
        near = (x > left) & (x < right) & (y > top) & (y < bottom)
        spots += [(across, down, inset) for across, down in zip(x[near].tolist(), y[near].tolist(), strict=True)]
    return [standee for x, y, inset in spots for standee in _billow_at(bank, x, y, inset, room, patch.scale)]


@cached  # the chunks around it all ask
def _billow_at(bank: DrawnSlab, x: float, y: float, inset: float, room: Room, scale: float) -> list[Standee]:
    luck = [chance(int(x), int(y), draw) for draw in range(4)]
    # The further in, the larger and higher, so that little water is hidden behind the shore.
    size = int(inset > 50) + int(inset > 80) + int(inset > 130) + int(luck[0] > 0.55)
    shade = (1.2 + math.sin(x / 310 + 2 * math.sin(y / 260)) + luck[1] * 1.6) % SHADES
    z = bank.bottom + (bank.top - bank.bottom) * min(0.4, (inset - 20) / 260) * (0.6 + 0.8 * luck[2])
    # Foam spills over the rim and over low ledges, instead of being cut off by them.
    is_by_the_rim = room.from_rim(x, y) < RADII[size] * 1.5 and y > REACH
    base = max(z + RADII[size] * 0.3, RIM_TOP if is_by_the_rim else bank.top * LEDGE_SHARE)
    mound = billow(size, int(luck[3] * VARIANTS), room.palette.foam[int(shade)], scale)
    found = [Standee(y, x, z, base, mound, "round")]
    if inset > 50 and luck[1] < 0.16:
        bubble = soap_bubble((18 + 8 * int(luck[2] * 4)) * scale)
        found.append(Standee(y + 70, x + 30, z + 80, base, bubble, "clear"))
    return found


def _inner_spots(bank: DrawnSlab, area: tuple[float, float, float, float]) -> list[tuple[float, float, float]]:
    left, top, right, bottom = area
    across, down = INNER_SPACING
    spots = np.array(
        [
            _inner_spot(column, row)
            for row in range(math.floor(top / down), math.ceil(bottom / down))
            for column in range(math.floor(left / across) - 1, math.ceil(right / across))
        ]
    )
    spots = spots[shapely.contains_xy(_core(bank, TERRACES[-1][0] + 8), *spots.T)]
    return [(x, y, INNER_INSET) for x, y in spots.tolist()]


@cached
def _inner_spot(column: int, row: int) -> tuple[float, float]:
    x, y = column + row % 2 / 2 + 0.5 * chance(column, row, 1), row + 0.5 * chance(column, row, 2)
    return x * INNER_SPACING[0], y * INNER_SPACING[1]


@cached
def _inside(bank: DrawnSlab, room: Room) -> DrawnSlab:
    """Cut off at the rim, so that its shore follows that too."""
    return dataclasses.replace(bank, footprint=bank.footprint.intersection(room.brim))


@cached
def _core(bank: DrawnSlab, inset: float) -> BaseGeometry:
    core = bank.footprint.simplify(2).buffer(-inset, quad_segs=3)
    shapely.prepare(core)
    return core


@cached
def _terrace(bank: DrawnSlab, inset: float, spacing: float) -> NDArray[np.float64]:
    """Places along the shore, as a row of x and a row of y. A bank too thin for any row has one on its outline."""
    core = _core(bank, inset)
    rings = shapely.get_rings(shapely.get_parts(bank.footprint if core.is_empty and inset < 30 else core))
    return np.hstack([np.zeros((2, 0)), *(_round_about(shapely.get_coordinates(ring), spacing) for ring in rings)])


def _round_about(corners: NDArray[np.float64], spacing: float) -> NDArray[np.float64]:
    """Shapely would walk the ring from its start for each place."""
    reached = np.append(0, np.hypot(*np.diff(corners, axis=0).T).cumsum())
    stops = np.linspace(0, reached[-1], int(reached[-1] / spacing) + 2)[1:]
    return np.array([np.interp(stops, reached, axis) for axis in corners.T])
