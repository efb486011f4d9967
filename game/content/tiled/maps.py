"""Reads a whole map: its size, its layers and its objects."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from game.content.files import MAX_BYTES, ContentError
from game.content.findings import Findings
from game.content.level import TILE
from game.content.problems import Code, FaultError
from game.content.tiled import MAX_SIDE
from game.content.tiled.documents import Documents, Values, class_of, number, properties_of
from game.content.tiled.layers import TileLayer, decoded, read_tile_layer
from game.content.tiled.objects import ObjectReader, TiledObject, where_is
from game.content.tiled.project import Defaults, defaults_for
from game.content.tiled.shapes import MAX_CORNERS, too_many_corners
from game.core.command import Vec

MAX_RUNS = 150_000  # runs of one terrain along a row, on a whole map. The time to outline terrain grows with these


@dataclass(frozen=True)
class TiledMap:
    columns: int
    rows: int
    properties: Values
    layers: list[TileLayer]
    objects: list[TiledObject]


class Leaf(NamedTuple):
    """A layer, with the offsets of all the groups around it. Hiding it changes nothing in play."""

    element: Element
    offset: Vec
    is_shown: bool
    has_parallax: bool

    @property
    def where(self) -> str:
        return f'layer "{self.element.get("name", "")}"'


def read_map(path: Path, findings: Findings, *, terrain: bool = True) -> TiledMap:
    """Read a map, noting every problem. Raise ContentError only if nothing can be made of it."""
    documents = Documents(findings.sources)
    root = documents.read(path, "map")
    try:
        columns, rows = map_size(root)
        leaves, own = list(leaves_of(root)), properties_of(root)
    except ValueError as error:
        raise ContentError(path, "map", str(error), getattr(error, "code", Code.BAD_VALUE)) from None
    defaults: Defaults = {}
    with findings.at(path):
        defaults = defaults_for(path, documents, findings.sources)
    reader = ObjectReader(path, root, documents, defaults, findings)

    layers, objects, runs, corners = [], [], 0, 0
    for leaf in leaves:
        _note_what_is_ignored(path, leaf, findings)
        if terrain and leaf.element.tag == "layer":
            with findings.at(path, leaf.where, Code.BAD_LAYER):
                gids, name = decoded(leaf.element, columns, rows), leaf.element.get("name", "")
                layers.append(layer := read_tile_layer(name, gids, leaf.offset, reader.tilesets, defaults))
                runs += sum(int(np.count_nonzero(cells[:, 1:] > cells[:, :-1])) for cells in layer.painted.values())
                corners += sum(int(shapely.get_num_coordinates(shapes).sum()) for shapes in layer.shaped.values())
                if layer.unused and leaf.is_shown and not reader.tilesets.any_lost:
                    advice = 'Paint with terrain.tsx, give the tiles a "terrain" property, or hide the layer.'
                    findings.note(
                        path, leaf.where, Code.IGNORED, f"{layer.unused:,} of its tiles are not in play. {advice}"
                    )
            if past := next((each for each in findings.errors if each.code is Code.OVER_LIMIT), None):
                raise ContentError(past.file, past.where, past.message, past.code)
        if runs > MAX_RUNS:
            problem = f"takes the map past the limit of {MAX_RUNS:,} separate runs of terrain. Paint larger areas."
            raise ContentError(path, leaf.where, problem, Code.OVER_LIMIT)
        for element in leaf.element.iterfind("object"):
            with findings.at(path, where_is(element, leaf.offset)):
                objects.append(reader.read(element, leaf.offset))
                corners += int(shapely.get_num_coordinates(objects[-1].outline))
            if corners > MAX_CORNERS:
                break
        if corners > MAX_CORNERS:
            raise ContentError(path, leaf.where, str(too_many_corners()), Code.OVER_LIMIT)
    return TiledMap(columns, rows, defaults.get(class_of(root), {}) | own, layers, objects)


def map_size(root: Element) -> tuple[int, int]:
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise FaultError(Code.UNSUPPORTED, "is not orthogonal. In Map Properties, set Orientation to Orthogonal.")
    if number(root, "infinite"):
        raise FaultError(Code.UNSUPPORTED, "is infinite. In Map Properties, untick Infinite.")
    if (number(root, "tilewidth"), number(root, "tileheight")) != (TILE, TILE):
        problem = f"needs {TILE} px tiles. In Map Properties, set Tile Width and Tile Height to {TILE}."
        raise FaultError(Code.UNSUPPORTED, problem)
    columns, rows = int(number(root, "width")), int(number(root, "height"))
    if not (0 < columns <= MAX_SIDE and 0 < rows <= MAX_SIDE):
        problem = f"is {columns} x {rows} tiles, and each side must be from 1 to the limit of {MAX_SIDE}."
        raise FaultError(Code.OVER_LIMIT, f"{problem} Use Map > Resize Map.")
    if (count := len(root.findall(".//layer"))) * columns * rows * 4 > MAX_BYTES:
        problem = f"its {count:,} tile layers unpack to more than the limit of {MAX_BYTES // 2**20} MiB."
        raise FaultError(Code.OVER_LIMIT, f"{problem} Merge some.")
    return columns, rows


def leaves_of(group: Element, within: Leaf | None = None) -> Iterator[Leaf]:
    (x, y), is_shown, has_parallax = within[1:] if within else ((0.0, 0.0), True, False)
    for child in group:
        if child.tag in ("group", "layer", "objectgroup", "imagelayer"):
            step = TILE * (child.tag == "layer")  # old maps could move a tile layer by whole tiles
            leaf = Leaf(
                child,
                (
                    x + number(child, "offsetx") + step * number(child, "x"),
                    y + number(child, "offsety") + step * number(child, "y"),
                ),
                is_shown and child.get("visible") != "0",
                has_parallax or (number(child, "parallaxx", 1), number(child, "parallaxy", 1)) != (1, 1),
            )
            yield from leaves_of(child, leaf) if child.tag == "group" else [leaf]


def _note_what_is_ignored(path: Path, leaf: Leaf, findings: Findings) -> None:
    if leaf.element.tag == "imagelayer":
        if leaf.is_shown and leaf.element.find("image") is not None:
            findings.note(path, leaf.where, Code.IGNORED, "an image layer is not drawn in play. Hide it, or delete it.")
    elif leaf.has_parallax:
        findings.note(path, leaf.where, Code.IGNORED, "there is no parallax in play. Set its Parallax Factor to 1.")
