"""An object as Tiled shows it, with all that it inherits from its class, its tile and its template."""

import math
import posixpath
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import shapely
from shapely import affinity

from game.content.artwork import TILE_BITS
from game.content.files import is_file, missing
from game.content.findings import Findings
from game.content.problems import Code, FaultError
from game.content.rules import folded
from game.content.tiled.documents import Documents, Values, class_of, named_file, number, properties_of, whole
from game.content.tiled.project import Defaults
from game.content.tiled.shapes import Outline, centre_of, drawn_shape, outline_of, placed
from game.content.tiled.tilesets import Tile, Tileset, TilesetReader, Tilesets
from game.core.command import Vec


class DrawnTile(NamedTuple):
    tile: Tile
    tileset: Tileset
    number: int  # in that
    flips: int = 0
    size: Vec = (0.0, 0.0)  # to which the object stretches it


@dataclass(frozen=True)
class TiledObject:
    id: int
    name: str
    kind: str
    x: float  # the centre of its outline's box
    y: float
    width: float
    height: float
    angle: float
    outline: Outline
    properties: Mapping[str, str | None]
    where: str  # how to find it in the editor
    picture: Vec | None = None  # the centre of its picture, if it is a tile
    pieces: int = 1  # into which its tile's collision shapes fall. The outline is the first
    tile: DrawnTile | None = None
    text: Element | None = None
    is_shown: bool = True

    def scaled(self, scale: float) -> "TiledObject":
        if scale == 1:
            return self
        x, y, width, height = (length * scale for length in (self.x, self.y, self.width, self.height))
        outline = affinity.scale(self.outline, scale, scale, origin=(0, 0))
        picture = self.picture and (self.picture[0] * scale, self.picture[1] * scale)
        tile = self.tile and self.tile._replace(size=(self.tile.size[0] * scale, self.tile.size[1] * scale))
        return replace(self, x=x, y=y, width=width, height=height, outline=outline, picture=picture, tile=tile)


@dataclass(frozen=True)
class _Template:
    element: Element = field(default_factory=lambda: Element("object"))
    properties: Values = field(default_factory=dict)
    tile: DrawnTile | None = None


def where_is(element: Element, offset: Vec) -> str:
    label = f' "{name}"' if (name := element.get("name", "").strip()) else ""
    try:
        place = f" at ({number(element, 'x') + offset[0]:g}, {number(element, 'y') + offset[1]:g})"
    except ValueError:
        place = ""
    return f"object {element.get('id', '').strip()}{label}{place}"


class ObjectReader:
    def __init__(self, path: Path, root: Element, documents: Documents, defaults: Defaults, findings: Findings) -> None:
        self._path, self._documents, self._defaults, self._findings = path, documents, defaults, findings
        self._tileset_reader = TilesetReader(path, documents, findings)
        self.tilesets: Tilesets = self._tileset_reader.tilesets_of(root, path, "")
        self._templates: dict[str, _Template] = {"": _Template()}

    def read(self, element: Element, offset: Vec, shift: Vec = (0.0, 0.0)) -> TiledObject:
        """`offset` is its layer's. `shift` moves it too, but is no part of its place as Tiled shows that."""
        template = self._template(element.get("template", ""))
        merged = Element("object", template.element.attrib | _overrides(element, template.element))
        gid = whole(merged.get("gid", "0"), "gid")
        drawn = _drawn_tile(self.tilesets, gid) if gid and "gid" in element.attrib else template.tile
        tile = drawn.tile if drawn else None
        kind = class_of(element) or class_of(template.element) or (tile.kind if tile else "")
        inherited = template.properties, tile.properties if tile else {}, self._defaults.get(kind, {})

        origin = number(merged, "x") + offset[0] + shift[0], number(merged, "y") + offset[1] + shift[1]
        degrees = number(merged, "rotation")
        width, height = number(merged, "width"), number(merged, "height")
        picture, pieces, shape = None, 1, None
        if drawn and tile:
            drawn = drawn._replace(flips=gid & ~TILE_BITS, size=(width or tile.size[0], height or tile.size[1]))
            box, shapes = _hung(tile, gid, *drawn.size)
            local, pieces, picture = shapes[0], len(shapes), centre_of(box.bounds, origin, degrees)
        else:
            shape = drawn_shape(element)
            shape = drawn_shape(template.element) if shape is None else shape
            local = outline_of(shape, width, height)
        left, top, right, bottom = local.bounds
        return TiledObject(
            whole(element.get("id", "0"), "id"),
            folded(merged.get("name", "")),
            kind,
            *centre_of((left, top, right, bottom), origin, degrees),
            width=right - left,
            height=bottom - top,
            angle=math.radians(degrees),
            outline=placed(local, origin, degrees),
            properties=ChainMap(properties_of(element), *inherited),
            where=where_is(merged, offset),
            picture=picture,
            pieces=pieces,
            tile=drawn,
            text=shape if shape is not None and shape.tag == "text" else None,
            is_shown=merged.get("visible") != "0",
        )

    def _template(self, source: str) -> _Template:
        name = source and named_file("", source)
        if name not in self._templates:
            path, folder = self._path.parent / name, posixpath.dirname(name)
            self._findings.sources[path] = None
            if not is_file(path):
                raise FaultError(Code.MISSING_FILE, f"its template {path} is missing. {missing(path)}")
            self._templates[name] = _Template()  # a broken one is only reported once
            root = self._documents.read(path, "template")
            if (element := root.find("object")) is None:
                raise FaultError(Code.BAD_SYNTAX, f"its template {path} has no object in it. Save the template again.")
            tilesets, gid = self._tileset_reader.tilesets_of(root, path, folder), whole(element.get("gid", "0"), "gid")
            self._templates[name] = _Template(
                element, properties_of(element, folder), _drawn_tile(tilesets, gid) if gid else None
            )
        return self._templates[name]


def _drawn_tile(tilesets: Tilesets, gid: int) -> DrawnTile:
    return DrawnTile(tilesets.tile(gid), *tilesets.home_of(gid))


def _overrides(element: Element, template: Element) -> dict[str, str]:
    """Return the attributes that override a template's. As in Tiled, an empty name does not, nor a size with a side
    missing.
    """
    has_size = number(element, "width") > 0 and number(element, "height") > 0
    kept = ("name",) * (not element.get("name")) + ("width", "height") * (not has_size)
    return {name: value for name, value in element.attrib.items() if name not in kept or name not in template.attrib}


def _hung(tile: Tile, gid: int, width: float, height: float) -> tuple[Outline, list[Outline]]:
    """Return a tile's box and its collision shapes, relative to its anchor. With no shapes, the box stands in for
    them.
    """
    left = (tile.offset[0] / tile.size[0] - tile.anchor[0]) * width
    top = (tile.offset[1] / tile.size[1] - tile.anchor[1]) * height
    box = shapely.box(left, top, left + width, top + height)
    shapes: list[Outline] = [affinity.translate(each, left, top) for each in tile.shapes_as_drawn(gid, width, height)]
    return box, shapes or [box]
