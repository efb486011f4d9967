"""Reads a whole map: its size, its layers and its objects."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from game.content.artwork import Artwork, Wash
from game.content.files import ContentError
from game.content.findings import Findings
from game.content.problems import Code
from game.content.tiled.cells import decoded
from game.content.tiled.documents import Documents, Values, class_of, number, properties_of
from game.content.tiled.drawing import Drawing
from game.content.tiled.grid import Grid, grid_of
from game.content.tiled.layers import TileLayer, read_tile_layer
from game.content.tiled.objects import ObjectReader, TiledObject, where_is
from game.content.tiled.pictures import Pictures, colour_of
from game.content.tiled.project import Defaults, defaults_for
from game.content.tiled.shapes import MAX_CORNERS, too_many_corners
from game.core.command import Vec
from game.core.maths import clamp

MAX_RUNS = 150_000  # runs of one terrain along a row, on a whole map. The time to outline terrain grows with these


@dataclass(frozen=True)
class TiledMap:
    grid: Grid
    properties: Values
    layers: list[TileLayer]
    objects: list[TiledObject]
    artwork: Artwork
    picture_files: dict[str, Path]  # by their keys in that


class Leaf(NamedTuple):
    """A layer, with the offsets of all the groups around it. Hiding it hides its pictures, and changes no rule."""

    element: Element
    offset: Vec
    is_shown: bool = True
    has_parallax: bool = False
    wash: Wash = Wash()

    @property
    def where(self) -> str:
        return f'layer "{self.element.get("name", "")}"'


def read_map(path: Path, findings: Findings, *, terrain: bool = True) -> TiledMap:
    """Read a map, noting every problem. Raise ContentError only if nothing can be made of it."""
    documents = Documents(findings.sources)
    root = documents.read(path, "map")
    try:
        grid = grid_of(root, own := properties_of(root))
        leaves = list(leaves_of(root, Leaf(root, (0.0, 0.0)), grid.tile))
    except ValueError as error:
        raise ContentError(path, "map", str(error), getattr(error, "code", Code.BAD_VALUE)) from None
    defaults: Defaults = {}
    with findings.at(path):
        defaults = defaults_for(path, documents, findings.sources)
    reader = ObjectReader(path, root, documents, defaults, findings)
    pictures = Pictures(path, findings)
    drawing, (across, down), scale = Drawing(grid, pictures), grid.shift, grid.scale

    layers, objects, runs, corners = [], [], 0, 0
    for leaf in leaves:
        _note_what_is_ignored(path, leaf, findings)
        is_drawn, offset = terrain and leaf.is_shown, (leaf.offset[0] + across, leaf.offset[1] + down)
        if is_drawn and (image := leaf.element.find("image")) is not None and image.get("source"):
            with findings.at(path, leaf.where):
                drawing.add_image(image, (offset[0] * scale, offset[1] * scale), leaf.wash)
        if terrain and leaf.element.tag == "layer":
            with findings.at(path, leaf.where, Code.BAD_LAYER):
                gids = decoded(leaf.element, grid.cells, is_infinite=grid.is_infinite)
                name = leaf.element.get("name", "")
                corner = leaf.offset[0] * scale, leaf.offset[1] * scale
                drawn = drawing.add_tiles(gids, corner, reader.tilesets, leaf.wash) if is_drawn else set()
                layers.append(layer := read_tile_layer(name, gids, corner, grid, reader.tilesets, defaults, drawn))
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
                objects.append(reader.read(element, leaf.offset, grid.shift).scaled(scale))
                if is_drawn and objects[-1].is_shown:
                    drawing.add_object(objects[-1], leaf.wash)
                corners += int(shapely.get_num_coordinates(objects[-1].outline))
            if corners > MAX_CORNERS:
                break
        if corners > MAX_CORNERS:
            raise ContentError(path, leaf.where, str(too_many_corners()), Code.OVER_LIMIT)
    return TiledMap(grid, defaults.get(class_of(root), {}) | own, layers, objects, drawing.artwork(), pictures.paths)


def leaves_of(group: Element, within: Leaf, tile: Vec) -> Iterator[Leaf]:
    for child in group:
        if child.tag in ("group", "layer", "objectgroup", "imagelayer"):
            moves = child.tag == "layer"  # old maps could move a tile layer by whole tiles
            x = within.offset[0] + number(child, "offsetx") + moves * tile[0] * number(child, "x")
            y = within.offset[1] + number(child, "offsety") + moves * tile[1] * number(child, "y")
            leaf = Leaf(
                child,
                (x, y),
                within.is_shown and child.get("visible") != "0",
                within.has_parallax or (number(child, "parallaxx", 1), number(child, "parallaxy", 1)) != (1, 1),
                _washed(within.wash, child),
            )
            yield from leaves_of(child, leaf, tile) if child.tag == "group" else [leaf]


def _washed(wash: Wash, layer: Element) -> Wash:
    *tint, alpha = colour_of(layer, "tintcolor", "#ffffff")
    red, green, blue = (outer * inner // 255 for outer, inner in zip(wash.tint, tint, strict=True))
    return Wash(wash.opacity * clamp(number(layer, "opacity", 1)) * alpha / 255, (red, green, blue))


def _note_what_is_ignored(path: Path, leaf: Leaf, findings: Findings) -> None:
    layer = leaf.element
    if leaf.has_parallax and (leaf.is_shown or layer.tag != "imagelayer"):
        findings.note(path, leaf.where, Code.IGNORED, "there is no parallax in play. Set its Parallax Factor to 1.")
    if leaf.is_shown and "1" in (layer.get("repeatx"), layer.get("repeaty")):
        findings.note(path, leaf.where, Code.IGNORED, "its image is drawn only once in play. Untick Repeat X and Y.")
    if leaf.is_shown and layer.get("mode", "normal") != "normal":
        findings.note(path, leaf.where, Code.IGNORED, "there are no blend modes in play. Set Blend Mode to Normal.")
