"""What surrounds the water: the tub's rim, the things left on it, the tiled wall and the bathroom's floor."""

import dataclasses
import math

import numpy as np
import pygame
import shapely

from game.content.tables.palettes import Palette
from game.gfx.atlas import Atlas, Sprite
from game.gfx.cache import cached
from game.gfx.pixels import chance, ease, from_middle, mix, opaque, painted, ramp, resampled, rgb, tile
from game.gfx.shapes import box, daisy
from game.gfx.sprites import shadow
from game.view.terrain.materials.surfaces import ENAMEL
from game.view.terrain.patch import Patch
from game.view.terrain.relief import Relief, Standee
from game.view.terrain.solid import DrawnSlab

RIM_TOP = 84
RIM_WIDTH = 230
LEDGE = 128  # the width of the north rim, up to the wall
WALL_ROW = -LEDGE - RIM_TOP  # where the wall meets it, as y - z
WALL_TILE = 92
GROUP_SPACING = 520  # px between the groups of things on the rim
TALLEST_THING = 340
# Each thing in a group has its place along the rim and back from the water.
TAPS = (("tap_hot", -110, 70), ("tap_cold", 110, 70))  # for a level that has placed nothing by the rim
ON_THE_LEDGE = (
    (("shampoo", -70, 84), ("tube", 40, 66), ("suds", 120, 44)),
    (("towels", -50, 76), ("starfish", 110, 46)),
    (("cup", -80, 74), ("pump", 50, 82), ("suds", -170, 46)),
    (("stack", -60, 76), ("boat", 110, 70)),
    (("lighthouse", 20, 80), ("suds", -90, 50), ("starfish", 150, 46)),
)
ON_THE_SIDES = (
    (("starfish", 0, 76),),
    (("towels", 0, 130), ("suds", 130, 70)),
    (("suds", -40, 72), ("suds", 30, 100)),
    (("cup", 0, 124), ("starfish", 120, 80)),
)
CLUTTER = sorted({f"prop/{name}" for group in (TAPS, *ON_THE_LEDGE, *ON_THE_SIDES) for name, _, _ in group})


class Room:
    def __init__(self, width: int, height: int, palette: Palette, taken: tuple[float, ...] = ()) -> None:
        """`taken` are the places along the north rim where the level has put something of its own."""
        self.palette, self._taken = palette, taken
        self.piers: list[tuple[float, float]] = []  # from west to east: where a platform stands over the north rim
        self._width, self._height = width, height
        outer = shapely.box(-RIM_WIDTH, -LEDGE - 150, width + RIM_WIDTH, height + RIM_TOP + RIM_WIDTH)
        # The near rim stands back by its own height, so that it hides none of the water.
        self.hollow = hollow = shapely.box(0, 0, width, height + RIM_TOP).buffer(-56).buffer(56, quad_segs=8)
        enamel = dataclasses.replace(ENAMEL, paint=lambda skin: ENAMEL.paint(skin) * rgb(palette.rim))
        self.rim = DrawnSlab(outer.difference(hollow), 0, RIM_TOP, enamel, is_sheer=True)
        self.brim = shapely.box(-16, -12, width + 16, height + RIM_TOP + 4)  # as far as foam goes
        self.shore = DrawnSlab(outer.difference(shapely.box(0, 0, width, height)), 0, RIM_TOP, ENAMEL, is_sheer=True)

    def paint_floor(self, relief: Relief, scale: float) -> None:
        """Under and beyond the rim, which only a map smaller than the window lets show."""
        tub = pygame.Rect(0, 0, self._width * scale, self._height * scale).inflate((RIM_WIDTH * scale,) * 2)
        if not tub.contains(relief.rect):
            tile(relief.image, _tiles(scale, ("#9fd3c8", "#b4e0d6"), self.palette.motif, 0.7), relief.rect.topleft)
            relief.image.fill(0, tub.move(-relief.rect.left, -relief.rect.top).clip(relief.image.get_rect()))

    def paint_wall(self, relief: Relief, scale: float) -> None:
        foot = round(WALL_ROW * scale) - relief.rect.top
        if foot > 0:
            wall = relief.image.subsurface(0, 0, relief.rect.width, min(foot, relief.rect.height))
            tiles = _tiles(scale, self.palette.tiles, self.palette.motif, 1)
            tile(wall, tiles, (relief.rect.left, round(-8 * scale) - foot))
        seam = _seam(scale)
        strip = pygame.transform.scale(seam.copy(), (relief.rect.width, seam.height))
        relief.image.blit(strip, (0, foot - seam.height // 2))

    def from_rim(self, x: float, y: float) -> float:
        """How far a place is inside the rim, as drawn."""
        return min(x, self._width - x, y, self._height + RIM_TOP - y)

    def clutter(self, patch: Patch, atlas: Atlas) -> list[Standee]:
        left, top, right, bottom = patch.area(TALLEST_THING)
        found = []
        if top < 0:
            ledge = _groups(ON_THE_LEDGE if self._taken else (TAPS, *ON_THE_LEDGE), left, right, self._width, 0)
            ledge = [it for it in ledge if not any(west - 50 < it[1] < east + 50 for west, east in self.piers)]
            found += [(name, x, -back) for name, x, back in ledge if all(abs(x - at) > 150 for at in self._taken)]
        if bottom > self._height:
            near_rim = _groups(ON_THE_SIDES, left, right, self._width, 1)
            found += [(name, x, self._height + RIM_TOP + back * 1.1 + 14) for name, x, back in near_rim]
        if left < 0:
            found += [
                (name, -back, y + RIM_TOP) for name, y, back in _groups(ON_THE_SIDES, top, bottom, self._height, 2)
            ]
        if right > self._width:
            east_rim = _groups(ON_THE_SIDES, top, bottom, self._height, 3)
            found += [(name, self._width + back, y + RIM_TOP) for name, y, back in east_rim]
        standees = [Standee(y, x, RIM_TOP, RIM_TOP + 4, atlas.sprite(name, dry=True)) for name, x, y in found]
        shades = [
            Standee(y - 30, x + 16, RIM_TOP - 30, RIM_TOP, shadow(_half_width(sprite, atlas), atlas.scale, 0.24))
            for y, x, _, _, sprite, _ in standees
        ]
        return shades + standees


def _half_width(sprite: Sprite, atlas: Atlas) -> int:
    return 8 * round(sprite.image.width / atlas.scale / 15)


def _groups(
    groups: tuple[tuple[tuple[str, int, int], ...], ...], start: float, end: float, length: float, side: int
) -> list[tuple[str, float, float]]:
    """The things between two places along one side of the tub."""
    first, last = max(0, math.floor(start / GROUP_SPACING) - 1), math.ceil(min(end, length) / GROUP_SPACING)
    return [
        (f"prop/{name}", middle + along, back)
        for slot in range(first, last + 1)
        if (middle := (slot + 0.35 + 0.25 * chance(slot, side)) * GROUP_SPACING) < length - 100
        for name, along, back in groups[(slot + side) % len(groups)]
    ]


@cached
def _tiles(scale: float, paints: tuple[str, ...], motif: str, squash: float) -> pygame.Surface:
    size = round(WALL_TILE * scale)
    x = from_middle((np.arange(size, dtype=np.float32)[None] + 0.5) / size - 0.5, 1)
    inset = box(x, x.T, 0.48, 0.48, 0.1)
    light = ease(inset, 0.07, 0) * (x + x.T) * -0.13 - (x + x.T) * 0.02
    light += ease(box(x + 0.2, x.T + 0.31, 0.13, 0.03, 0.03), -0.02, 0.02) * 0.07
    sheet = pygame.Surface((size * 6, size * 4), 0, 32)
    for column, row in np.ndindex(6, 4):
        glaze = rgb(paints[(column + row) % 2 + int(chance(column, row) * len(paints) / 2) * 2])
        if (column, row) in ((1, 2), (4, 3), (5, 0)):
            glaze = mix(glaze, rgb(motif), ramp(daisy(x * 3.4, x.T * 3.4), -0.03, 0.03))
        colour = mix(rgb(paints[0]) * 0.88, glaze + light, ramp(inset, -0.008, 0.008))
        sheet.blit(painted(colour), (column * size, row * size))
    return opaque(resampled(sheet, (sheet.width, round(sheet.height * squash))))


@cached
def _seam(scale: float) -> pygame.Surface:
    """One column of the shade in the corner between wall and rim, with a bead of sealant down its middle."""
    y = np.linspace(-50, 50, round(100 * scale), dtype=np.float32)[:, None]
    bead = ramp(np.abs(y), 5.5, 4.5)
    shade = np.where(y < 0, ease(y, -50, 0) * 0.16, ease(y, 34, 0) * 0.24)
    return painted(
        mix(rgb("#6a6c9c"), mix(rgb("white"), rgb("#cdd8ec"), ramp(y, -2, 6)), bead), np.maximum(bead, shade)
    )
