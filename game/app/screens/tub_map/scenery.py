"""Lays out and draws what stands still on the map of the tub: the room, the islands, the way and the Shelf."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import pygame
import shapely

from game.app.canvas import Canvas
from game.content.journey import Place
from game.core.command import Vec
from game.gfx.atlas import index, picture_frames
from game.gfx.cache import cached
from game.gfx.pixels import Size, tinted
from game.ui.kit import Kit, Piece, layered
from game.ui.kit.palette import CREAM, WATER, WHITE, mix
from game.ui.pictures import has_art

SHELF = (-660, 178)
_TUB, _TUB_ZOOM = (0, 617), 1 / 0.6
_BENDS = [
    (-800, 680),
    (-800, 820),
    (-690, 870),
    (200, 880),
    (760, 880),
    (800, 600),
    (500, 562),
    (-300, 566),
    (-770, 570),
    (-786, 370),
]
_FIRST, _LAST = 0.11, 0.85  # shares of the way between which places are spread
_ASHORE = 112  # units from the way to the middle of an island
_ROOMY = 6  # with more places than this, each is smaller
# Where each picture of a place stands, and the side of the square that it is fitted to.
_STANDS = ((0, -8, 178), (-98, -4, 128), (100, -4, 128), (-52, 26, 70), (58, 28, 70))
_TILE, _FLOOR = 120, 480
_WALL_TILES, _FLOOR_TILES = ((214, 243, 240), (198, 235, 236)), ((255, 240, 214), (250, 222, 196))


def _rounded(points: Sequence[Vec]) -> list[Vec]:
    """Cuts every corner of a line."""
    cuts = [pygame.Vector2(a).lerp(b, share) for a, b in itertools.pairwise(points) for share in (0.25, 0.75)]
    return [points[0], *((x, y) for x, y in cuts), points[-1]]


WAY = shapely.LineString(_rounded(_rounded(_rounded(_BENDS))))


class Stop(NamedTuple):
    place: Place
    at: Vec
    along: float  # units of the way that lie before it
    size: float


def on_the_way(along: float, aside: float = 0) -> tuple[float, float, float]:
    """Returns the point this far along the way and to the right of it, and the way's heading there."""
    along = min(max(along, 0), WAY.length - 1)
    here, ahead = (pygame.Vector2(WAY.interpolate(along + step).coords[0]) for step in (0, 1))
    x, y = here + (ahead - here).rotate(90) * aside
    return x, y, (ahead - here).as_polar()[1]


def stops_of(places: Sequence[Place]) -> list[Stop]:
    stops, size = [], min(1, _ROOMY / len(places))
    for number, place in enumerate(places):
        if place.at:
            at = place.at[0] - 960, place.at[1]
            along = WAY.project(shapely.Point(at[0], at[1] + _ASHORE * size))
        else:
            along = WAY.length * (_FIRST + (_LAST - _FIRST) * number / max(1, len(places) - 1))
            x, y, heading = on_the_way(along)
            is_rounding_the_end = 35 < abs(heading) < 145
            at = (x - 200 * size, y) if is_rounding_the_end else (x, y - _ASHORE * size)
        stops.append(Stop(place, at, along, size))
    return stops


@cached
def standing(kit: Kit, name: str, zoom: float, tint: str = "#ffffff") -> Piece:
    """Returns a sprite's first frame as a Piece whose body is the point that it stands on."""
    left, top, _, height = index()[name].box
    image = tinted(picture_frames(name, kit.thick(height * zoom))[0], tint)
    return Piece(image, pygame.Rect(kit.px(-left * zoom), kit.px(-top * zoom), 0, 0))


@cached
def island(kit: Kit, place: Place, size: float) -> Piece:
    return _furnished(kit, standing(kit, "map/island", size, place.colour), place.pictures, size, lift=14)


@cached
def shelf(kit: Kit, pictures: tuple[str, ...]) -> Piece:
    return _furnished(kit, standing(kit, "map/shelf", 1), pictures, 0.9, lift=4, spread=(1.6, 0.3))


def _furnished(
    kit: Kit, ground: Piece, pictures: Sequence[str], size: float, lift: float, spread: Vec = (1, 1)
) -> Piece:
    """Stands pictures on a piece of ground. One that is not baked is left out; `check` reports it."""
    origin = pygame.Rect(0, 0, 0, 0)
    stood = []
    for name, (x, y, side) in zip(filter(has_art, pictures), _STANDS, strict=False):
        piece = standing(kit, name, size * side / max(index()[name].box[2:]))
        stood.append((piece, origin.move(kit.px(x * size * spread[0]), kit.px((y * spread[1] - lift) * size))))
    return layered(origin, [(ground, origin), *stood[1:3], *stood[:1], *stood[3:]])


@cached
def room(kit: Kit, size: Size) -> pygame.Surface:
    """Returns the tub in its tiled bathroom, which fills a window of any shape."""
    canvas = Canvas(pygame.Surface(size), kit)
    canvas.surface.fill(mix(WHITE, CREAM, 0.5))
    across, down = (int(side / 2 / kit.scale / _TILE) + 2 for side in size)
    for column, row in itertools.product(range(-across, across), range(4 - down, 5 + down)):
        tiles = _WALL_TILES if row * _TILE < _FLOOR else _FLOOR_TILES
        tile = pygame.Rect(canvas.at(column * _TILE + 2, row * _TILE + 2), (kit.px(_TILE - 4),) * 2)
        pygame.draw.rect(canvas.surface, tiles[(column + row) % 2], tile, border_radius=kit.px(10))
    canvas.put(kit.flat(1760, 300, mix(_FLOOR_TILES[1], WATER, 0.3), 150), 0, 925)
    canvas.put(standing(kit, "map/tub", _TUB_ZOOM), *_TUB)
    return canvas.surface
