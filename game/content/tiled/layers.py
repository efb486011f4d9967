"""Sorts the cells of a tile layer by terrain."""

from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon, affinity

from game.content.artwork import TILE_BITS
from game.content.problems import Code, FaultError
from game.content.rules import folded
from game.content.tiled import MAX_OBJECTS
from game.content.tiled.cells import Gids
from game.content.tiled.grid import Grid
from game.content.tiled.project import Defaults
from game.content.tiled.tilesets import Tile, Tilesets
from game.core.command import Vec

MAX_TERRAINS = 64  # on one layer


@dataclass(frozen=True)
class TileLayer:
    name: str
    offset: Vec
    # Rows of cells, by their terrain and by whether they keep a picture of their own, and so their square corners.
    painted: dict[tuple[str, bool], NDArray[np.bool_]]
    shaped: dict[str, list[Polygon]]  # the collision shapes of the tiles that have them, on the map
    unused: int  # how many of its tiles have neither a terrain nor a picture


def read_tile_layer(
    name: str, gids: Gids, offset: Vec, grid: Grid, tilesets: Tilesets, defaults: Defaults, drawn: Set[int]
) -> TileLayer:
    """`drawn` has the numbers of the tiles that keep their pictures."""
    plain: defaultdict[tuple[str, bool], list[int]] = defaultdict(list)
    with_shapes: dict[int, tuple[str, Tile]] = {}
    idle = []
    for gid in np.unique(gids).tolist():
        if not gid & TILE_BITS:
            continue
        tile, is_drawn = tilesets.tile(gid), gid & TILE_BITS in drawn
        if not (terrain := folded((defaults.get(tile.kind, {}) | tile.properties).get("terrain") or "")):
            idle += [gid] * (not is_drawn)
        elif tile.shapes:
            with_shapes[gid] = terrain, tile
        else:
            plain[terrain, is_drawn].append(gid)
    rows, columns = np.nonzero(np.isin(gids, list(with_shapes)))
    if len(plain) > MAX_TERRAINS or len(rows) > MAX_OBJECTS:
        problem = f"is past the limit of {MAX_TERRAINS} terrains, or of {MAX_OBJECTS:,} tiles with collision shapes."
        raise FaultError(Code.OVER_LIMIT, f"{problem} Paint it with the game's own terrain.")
    painted = {key: np.isin(gids, numbers) for key, numbers in plain.items()}
    shaped: defaultdict[str, list[Polygon]] = defaultdict(list)
    for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
        terrain, tile = with_shapes[gid := int(gids[row, column])]
        width, height = grid.cell if tile.fills_cell else (side * grid.scale for side in tile.size)
        left = offset[0] + column * grid.cell[0] + tile.offset[0] * grid.scale
        top = offset[1] + (row + 1) * grid.cell[1] + tile.offset[1] * grid.scale - height
        shaped[terrain] += [affinity.translate(shape, left, top) for shape in tile.shapes_as_drawn(gid, width, height)]
    return TileLayer(name, offset, painted, dict(shaped), int(np.count_nonzero(np.isin(gids, idle))))
