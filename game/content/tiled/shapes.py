"""An object's outline around its own origin, and its place on the map."""

import math
from typing import TypeAlias
from xml.etree.ElementTree import Element

import shapely
from shapely import LineString, Point, Polygon, affinity

from game.content.problems import Code, FaultError
from game.content.tiled.documents import finite, number
from game.core.command import Vec

MAX_CORNERS = 1_000_000  # on a whole map
SHAPE_TAGS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")

Outline: TypeAlias = Polygon | LineString | Point


def drawn_shape(element: Element) -> Element | None:
    return next((child for child in element if child.tag in SHAPE_TAGS), None)


def outline_of(shape: Element | None, width: float, height: float) -> Outline:
    tag = "rectangle" if shape is None else shape.tag
    if shape is not None and tag in ("polygon", "polyline"):
        pairs = shape.get("points", "").split()
        if len(pairs) > MAX_CORNERS:
            raise too_many_corners()
        corners = [(finite(x, "a corner"), finite(y, "a corner")) for x, _, y in (p.partition(",") for p in pairs)]
        if tag == "polyline":
            return LineString(corners) if len(set(corners)) >= 2 else Point(0, 0)
        return Polygon(corners) if len(set(corners)) >= 3 else Point(0, 0)
    if tag == "point":
        return Point(0, 0)
    if not (width and height):
        return Point(width / 2, height / 2)
    left, top, right, bottom = min(0, width), min(0, height), max(0, width), max(0, height)
    if tag == "ellipse":
        return affinity.scale(Point(1, 1).buffer(1, quad_segs=12), width / 2, height / 2, origin=(0, 0))
    if tag == "capsule":
        radius = min(abs(width), abs(height)) / 2
        return LineString([(left + radius, top + radius), (right - radius, bottom - radius)]).buffer(
            radius, quad_segs=8
        )
    return shapely.box(left, top, right, bottom)


def placed(outline: Outline, origin: Vec, degrees: float) -> Outline:
    if isinstance(outline, Point):
        return Point(centre_of(outline.bounds, origin, degrees))
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return affinity.affine_transform(outline, (cos, -sin, sin, cos, *origin))


def centre_of(bounds: tuple[float, float, float, float], origin: Vec, degrees: float) -> Vec:
    """Return where on the map the centre of a box lies, given the box relative to the object's origin."""
    x, y = (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return cos * x - sin * y + origin[0], sin * x + cos * y + origin[1]


def collision_shapes(tile: Element) -> list[Polygon]:
    """Return the areas drawn on a tile in the Tile Collision Editor."""
    areas = []
    for drawn in tile.iterfind("objectgroup/object"):
        outline = outline_of(drawn_shape(drawn), number(drawn, "width"), number(drawn, "height"))
        area = placed(outline, (number(drawn, "x"), number(drawn, "y")), number(drawn, "rotation"))
        if isinstance(area, Polygon):
            areas += [part for part in shapely.get_parts(shapely.make_valid(area)) if isinstance(part, Polygon)]
    return [part for part in shapely.get_parts(shapely.union_all(areas)) if isinstance(part, Polygon)] if areas else []


def too_many_corners() -> FaultError:
    return FaultError(Code.OVER_LIMIT, f"takes the map past the limit of {MAX_CORNERS:,} corners. Simplify its shapes.")
