"""Writes the terrain tileset: a plain tile of each material in its first rows, and then a row for each brush.

The game takes a cell to be all of its tile's terrain, and rounds the corners itself. So a brush's tiles fill their
cells too, and only show where the shore is.
"""

from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from assets.source.tiled import VERSION, add, add_properties, document
from game.content.level import TILE
from game.content.tables import Tables
from game.core.paths import LEVELS
from game.tools.tiled_kit import TERRAIN, TERRAIN_PICTURE

COLUMNS = 16
PLAIN_TILES = 2 * COLUMNS  # so there is room for new materials, and no tile changes its number
CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))  # in the order of a mask's bits, and of Tiled's
INLAND = 0b1111


def materials(tables: Tables) -> list[str]:
    """List the materials in the order of their tiles."""
    painted = [entry.attrib["value"] for entry in ElementTree.parse(LEVELS / TERRAIN).iterfind("tile/*/property")]
    return list(dict.fromkeys([*painted, *tables.materials]))


def number_of(material: int, mask: int) -> int:
    """`mask` has the corners that are not on the shore. With none, it is the plain tile."""
    return PLAIN_TILES + material * COLUMNS + mask if mask else material


def tiles(names: list[str]) -> Iterator[tuple[int, str, int]]:
    every = ((number_of(index, mask), name, mask) for index, name in enumerate(names) for mask in range(INLAND + 1))
    return iter(sorted(every))


def rows(names: list[str]) -> int:
    return PLAIN_TILES // COLUMNS + len(names)


def tileset(tables: Tables) -> str:
    names = materials(tables)
    root = Element("tileset", version=VERSION, name="terrain", tilewidth=str(TILE), tileheight=str(TILE))
    root.attrib |= {"tilecount": str(rows(names) * COLUMNS), "columns": str(COLUMNS)}
    add(root, "image", source=TERRAIN_PICTURE, width=COLUMNS * TILE, height=rows(names) * TILE)
    for number, name, _ in tiles(names):
        add_properties(add(root, "tile", id=number), {"terrain": {"value": name}})
    brushes = add(root, "wangsets")
    for index, name in enumerate(names):
        icon = number_of(index, 0)
        brush = add(brushes, "wangset", name=name, type="corner", tile=icon)
        add(brush, "wangcolor", name=name, color="#ff5d6c", tile=icon, probability=1)
        for mask in range(1, INLAND + 1):
            corners = ",".join(f"0,{mask >> bit & 1}" for bit in range(len(CORNERS)))
            add(brush, "wangtile", tileid=number_of(index, mask), wangid=corners)
    return document(root)
