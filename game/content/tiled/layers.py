"""Decodes a tile layer, and sorts its cells by terrain."""

import base64
import zlib
from collections import defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon, affinity

from game.content.level import TILE
from game.content.problems import Code, FaultError
from game.content.rules import folded
from game.content.tiled import MAX_OBJECTS
from game.content.tiled.project import Defaults
from game.content.tiled.tilesets import TILE_BITS, Tile, Tilesets
from game.core.command import Vec

MAX_TERRAINS = 64  # on one layer
_LONGEST_BASE64 = 16  # letters a tile: three times what it takes, for line breaks and indents
_ANY_ZLIB_HEADER = 32 + zlib.MAX_WBITS


@dataclass(frozen=True)
class TileLayer:
    name: str
    offset: Vec
    painted: dict[str, NDArray[np.bool_]]  # rows of cells, by terrain
    shaped: dict[str, list[Polygon]]  # the collision shapes of the tiles that have them, on the map
    unused: int  # how many of its tiles have no terrain


def read_tile_layer(
    name: str, gids: NDArray[np.int64], offset: Vec, tilesets: Tilesets, defaults: Defaults
) -> TileLayer:
    plain: defaultdict[str, list[int]] = defaultdict(list)
    with_shapes: dict[int, tuple[str, Tile]] = {}
    for gid in np.unique(gids).tolist():
        if not gid & TILE_BITS:
            continue
        tile = tilesets.tile(gid)
        if terrain := folded((defaults.get(tile.kind, {}) | tile.properties).get("terrain") or ""):
            if tile.offset != (0, 0) or not (tile.fills_cell or tile.size == (TILE, TILE)):
                problem = f"has terrain that is not drawn on its cell. Use {TILE} px tiles, with no Drawing Offset."
                raise FaultError(Code.UNSUPPORTED, problem)
            if tile.shapes:
                with_shapes[gid] = terrain, tile
            else:
                plain[terrain].append(gid)
    rows, columns = np.nonzero(np.isin(gids, list(with_shapes)))
    if len(plain) > MAX_TERRAINS or len(rows) > MAX_OBJECTS:
        problem = f"is past the limit of {MAX_TERRAINS} terrains, or of {MAX_OBJECTS:,} tiles with collision shapes."
        raise FaultError(Code.OVER_LIMIT, f"{problem} Paint it with the game's own terrain.")
    painted = {terrain: np.isin(gids, numbers) for terrain, numbers in plain.items()}
    shaped: defaultdict[str, list[Polygon]] = defaultdict(list)
    for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
        terrain, tile = with_shapes[gid := int(gids[row, column])]
        corner = offset[0] + column * TILE, offset[1] + row * TILE
        shaped[terrain] += [affinity.translate(shape, *corner) for shape in tile.shapes_as_drawn(gid, TILE, TILE)]
    unused = int(np.count_nonzero(gids & TILE_BITS) - len(rows) - sum(cells.sum() for cells in painted.values()))
    return TileLayer(name, offset, painted, dict(shaped), unused)


def decoded(layer: Element, columns: int, rows: int) -> NDArray[np.int64]:
    """Return each cell's tile number, with the bits that flip it."""
    from pytmx.pytmx import unpack_gids  # pytmx brings pygame with it, which the simulation must load without

    if (data := layer.find("data")) is None:
        return np.zeros((rows, columns), np.int64)
    text, encoding, compression = (data.text or "").strip(), data.get("encoding"), data.get("compression") or None
    count = columns * rows
    if compression not in (None, "zlib", "gzip"):
        problem = f"is compressed with {compression}. In Map Properties, set Tile Layer Format to CSV."
        raise FaultError(Code.UNSUPPORTED, problem)
    if text.count(",") > count or (encoding == "base64" and not compression and len(text) > _LONGEST_BASE64 * count):
        raise FaultError(Code.OVER_LIMIT, "has more tiles than the map has. Go back to an earlier copy.")
    try:
        if compression:
            _refuse_if_it_unpacks_past(text, count * 4)
        found = unpack_gids(text, encoding, compression) if encoding else [int(t.get("gid", 0)) for t in data]
        gids = np.array(found, np.int64)
    except FaultError:
        raise
    except Exception as error:  # pytmx passes on whatever zlib, gzip, base64 and struct raise
        raise ValueError(f"its tile data is damaged: {error}. Go back to an earlier copy.") from None
    if gids.size != count:
        raise ValueError(f"has {gids.size:,} tiles where the map has {count:,}. Go back to an earlier copy.")
    if gids.min() < 0 or gids.max() >= 2**32:
        raise ValueError("has a number that no tile can have. Go back to an earlier copy.")
    return gids.reshape(rows, columns)


def _refuse_if_it_unpacks_past(text: str, size: int) -> None:
    stream = zlib.decompressobj(_ANY_ZLIB_HEADER)
    if len(stream.decompress(base64.b64decode(text), size + 1)) > size or stream.unused_data:
        raise FaultError(Code.OVER_LIMIT, "unpacks to more tiles than the map has. Go back to an earlier copy.")
