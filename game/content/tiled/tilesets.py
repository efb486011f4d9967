"""What a tile's number stands for: its class, its properties, its size and its collision shapes."""

import bisect
import posixpath
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

from shapely import Polygon, affinity

from game.content.artwork import FLIPPED_DIAGONALLY, FLIPPED_X, FLIPPED_Y, TILE_BITS
from game.content.files import is_file, missing
from game.content.findings import Findings
from game.content.level import TILE
from game.content.problems import Code, FaultError
from game.content.tiled.documents import Documents, Values, class_of, named_file, number, properties_of, whole
from game.content.tiled.pictures import clear_colour_of
from game.content.tiled.shapes import collision_shapes
from game.core.command import Vec

# The game's own tilesets are known by their names and some of their tiles, so that any copy of any version is.
_THE_GAMES = {"terrain": {"foam", "towel", "porcelain", "goo"}, "toys": {"spawn", "npc", "prop", "checkpoint"}}


@dataclass(frozen=True)
class Image:
    file: str  # relative to the map
    clear_colour: str
    corner: tuple[int, int]  # of its tile, or of a sheet's first
    is_cut: bool  # a tile is only a part of it
    is_a_sheet: bool = False
    spacing: int = 0


@dataclass(frozen=True)
class Tile:
    size: Vec = (TILE, TILE)
    anchor: Vec = (0.0, 1.0)  # the shares of its size at which an object's position lies
    offset: Vec = (0.0, 0.0)
    fills_cell: bool = False  # on a layer it is stretched to the map's grid
    kind: str = ""
    properties: Values = field(default_factory=dict)
    shapes: tuple[Polygon, ...] = ()
    image: Image | None = None
    animation: tuple[tuple[int, int], ...] = ()  # the tiles that it shows, each with its milliseconds

    def shapes_as_drawn(self, gid: int, width: float, height: float) -> list[Polygon]:
        """Return the collision shapes, flipped as `gid` says and stretched over a box whose top left is at the
        origin.
        """
        a, b, d, e = (0, 1, 1, 0) if gid & FLIPPED_DIAGONALLY else (1, 0, 0, 1)
        x, across = (width, -width) if gid & FLIPPED_X else (0, width)
        y, down = (height, -height) if gid & FLIPPED_Y else (0, height)
        wide, tall = self.size
        matrix = a * across / wide, b * across / tall, d * down / wide, e * down / tall, x, y
        return [affinity.affine_transform(shape, matrix) for shape in self.shapes]


@dataclass(frozen=True)
class Tileset:
    plain: Tile = field(default_factory=Tile)  # stands for any tile that the file does not describe
    tiles: dict[int, Tile] = field(default_factory=dict)
    is_lost: bool = False
    is_the_games: bool = False  # its pictures are only for the editor


class Tilesets:
    """The tilesets of one map or template."""

    def __init__(self, by_first_gid: dict[int, Tileset]) -> None:
        self._sets, self._firsts = by_first_gid, sorted(by_first_gid)
        self.any_lost = any(tileset.is_lost for tileset in by_first_gid.values())

    def tile(self, gid: int) -> Tile:
        tileset, index = self.home_of(gid)
        return tileset.tiles.get(index, tileset.plain)

    def home_of(self, gid: int) -> tuple[Tileset, int]:
        """Return a tile's tileset, and its number there."""
        if not (index := bisect.bisect(self._firsts, gid & TILE_BITS)):
            raise ValueError(f"uses tile {gid & TILE_BITS}, which is in no tileset. Use Map > Add External Tileset.")
        return self._sets[first := self._firsts[index - 1]], (gid & TILE_BITS) - first


class TilesetReader:
    """Reads each tileset file once, however many templates name it."""

    def __init__(self, map_path: Path, documents: Documents, findings: Findings) -> None:
        self._map, self._documents, self._findings = map_path, documents, findings
        self._read: dict[str, Tileset] = {}

    def tilesets_of(self, root: Element, file: Path, folder: str) -> Tilesets:
        found = {}
        for entry in root.iterfind("tileset"):
            source = entry.get("source")
            with self._findings.at(file, f'tileset "{source or entry.get("name", "")}"'):
                first = whole(entry.get("firstgid", "1"), "firstgid")
                found[first] = Tileset(is_lost=True)
                found[first] = self._external(named_file(folder, source)) if source else tileset_of(entry, folder)
        return Tilesets(found)

    def _external(self, name: str) -> Tileset:
        if name not in self._read:
            self._read[name], path = Tileset(is_lost=True), self._map.parent / name
            self._findings.sources[path] = None
            if not is_file(path):
                raise FaultError(Code.MISSING_FILE, f"its file {path} is missing. {missing(path)}")
            self._read[name] = tileset_of(self._documents.read(path, "tileset"), posixpath.dirname(name))
        return self._read[name]


def tileset_of(root: Element, folder: str) -> Tileset:
    alignment = root.get("objectalignment", "unspecified").replace("unspecified", "bottomleft")
    anchor = (
        0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5,
        0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5,
    )
    shift = root.find("tileoffset")
    offset = (0.0, 0.0) if shift is None else (number(shift, "x"), number(shift, "y"))
    size = max(1, number(root, "tilewidth") or TILE), max(1, number(root, "tileheight") or TILE)
    fills_cell = root.get("tilerendersize") == "grid"
    tiles = {}
    for tile in root.iterfind("tile"):
        # In a collection of images each has its own size, and from Tiled 1.9 may be a part of its image.
        image = tile.find("image")
        whole_size = size if image is None else (number(image, "width") or size[0], number(image, "height") or size[1])
        own = number(tile, "width") or whole_size[0], number(tile, "height") or whole_size[1]
        about = class_of(tile), properties_of(tile, folder), tuple(collision_shapes(tile))
        frames = tile.iterfind("animation/frame")
        animation = tuple((int(number(frame, "tileid")), int(number(frame, "duration"))) for frame in frames)
        art = _image_of(tile, folder, ("x", "y")), animation
        tiles[whole(tile.get("id", "0"), "a tile's id")] = Tile(own, anchor, offset, fills_cell, *about, *art)
    plain = Tile(size, anchor, offset, fills_cell, image=_image_of(root, folder, ("margin", "margin")))
    marks = {mark for tile in tiles.values() for mark in (tile.kind, tile.properties.get("terrain"))}
    known = _THE_GAMES.get(root.get("name", ""))
    return Tileset(plain, tiles, is_the_games=bool(known and known <= marks))


def _image_of(holder: Element, folder: str, corner: tuple[str, str]) -> Image | None:
    if (image := holder.find("image")) is None or not (source := image.get("source")):
        return None
    is_a_sheet, (left, top) = holder.tag == "tileset", (int(number(holder, name)) for name in corner)
    is_cut, spacing = is_a_sheet or "width" in holder.attrib, max(0, int(number(holder, "spacing")))
    return Image(named_file(folder, source), clear_colour_of(image), (left, top), is_cut, is_a_sheet, spacing)
