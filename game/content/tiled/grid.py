"""Works out a map's rectangle and its cells, and how Tiled's pixels become the game's."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.content.files import MAX_BYTES
from game.content.level import TILE
from game.content.problems import Code, FaultError
from game.content.tiled import MAX_SIDE
from game.content.tiled.cells import Cells, chunks_of
from game.content.tiled.documents import Values, finite, number
from game.core.command import Vec

SCALES = 0.1, 16
LONGEST_SIDE = MAX_SIDE * TILE  # px in play


class Grid(NamedTuple):
    cells: Cells  # the first is not at 0, 0 if an infinite map reaches past that
    tile: Vec  # in Tiled's pixels
    scale: float
    is_infinite: bool

    @property
    def cell(self) -> Vec:
        """A cell's size in play."""
        return self.tile[0] * self.scale, self.tile[1] * self.scale

    @property
    def size(self) -> tuple[int, int]:
        return round(self.cells.columns * self.cell[0]), round(self.cells.rows * self.cell[1])

    @property
    def shift(self) -> Vec:
        """What to add to a place in Tiled, so that the map's top left is at 0, 0."""
        return -self.cells.column * self.tile[0], -self.cells.row * self.tile[1]


def grid_of(root: Element, properties: Values) -> Grid:
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise FaultError(Code.UNSUPPORTED, "is not orthogonal. In Map Properties, set Orientation to Orthogonal.")
    tile = number(root, "tilewidth"), number(root, "tileheight")
    if min(tile) < 1:
        raise ValueError("has tiles of no size. In Map Properties, set Tile Width and Tile Height.")
    scale = finite((properties.get("scale") or "").strip() or "1", 'property "scale"')
    if not SCALES[0] <= scale <= SCALES[1]:
        raise ValueError(f'property "scale" cannot be {scale:g}. Write a number from {SCALES[0]} to {SCALES[1]}.')
    cells = Cells(0, 0, int(number(root, "width")), int(number(root, "height")))
    is_infinite = bool(number(root, "infinite"))
    grid = Grid(_all_that_is_drawn(root, cells, tile) if is_infinite else cells, tile, scale, is_infinite)
    _refuse_if_too_large(grid, len(root.findall(".//layer")))
    return grid


def _all_that_is_drawn(root: Element, stated: Cells, tile: Vec) -> Cells:
    """Return the rectangle of an infinite map: its stated size, grown to hold every chunk and every object."""
    boxes = [stated, *(cells for layer in root.iter("layer") for _, cells in chunks_of(layer))]
    if any(box.columns < 0 or box.rows < 0 for box in boxes):
        raise ValueError("has a chunk of less than no size. Go back to an earlier copy.")
    of_tiles = {placed for tileset in root.iterfind("tileset") for placed in tileset.iter("object")}
    for placed in (placed for placed in root.iter("object") if placed not in of_tiles):
        column, row = math.floor(number(placed, "x") / tile[0]), math.floor(number(placed, "y") / tile[1])
        down = 0 if placed.get("gid") else number(placed, "height")  # a tile hangs above its place
        boxes.append(Cells(column, row, int(number(placed, "width") / tile[0]) + 1, int(down / tile[1]) + 1))
    left, top = min(box.column for box in boxes), min(box.row for box in boxes)
    right, bottom = max(box.column + box.columns for box in boxes), max(box.row + box.rows for box in boxes)
    return Cells(left, top, right - left, bottom - top)


def _refuse_if_too_large(grid: Grid, layers: int) -> None:
    _, _, columns, rows = grid.cells
    if not (0 < columns <= MAX_SIDE and 0 < rows <= MAX_SIDE):
        problem = f"is {columns} x {rows} tiles, and each side must be from 1 to the limit of {MAX_SIDE}."
        raise FaultError(Code.OVER_LIMIT, f"{problem} Use Map > Resize Map.")
    if not all(1 <= side <= LONGEST_SIDE for side in grid.size):
        problem = f"is {grid.size[0]:,} x {grid.size[1]:,} px, and each side must be from 1 to the limit of"
        raise FaultError(Code.OVER_LIMIT, f'{problem} {LONGEST_SIDE:,}. Change its size or its "scale".')
    if layers * columns * rows * 4 > MAX_BYTES:
        problem = f"its {layers:,} tile layers unpack to more than the limit of {MAX_BYTES // 2**20} MiB."
        raise FaultError(Code.OVER_LIMIT, f"{problem} Merge some.")
