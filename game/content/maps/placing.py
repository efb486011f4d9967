"""Turns the objects drawn in Tiled into MapObjects of the game's classes."""

import functools
from collections.abc import Callable, Mapping, Set
from pathlib import Path

import msgspec
import shapely
from shapely import LineString, Point, Polygon

from game.content.files import nearest, unknown
from game.content.findings import Findings
from game.content.level import MapObject
from game.content.maps.basic_classes import PlatformProperties, PoolProperties, SpawnProperties, WallProperties
from game.content.problems import Code
from game.content.properties import Properties, RefersTo, marked, read_properties
from game.content.tables import Tables
from game.content.tiled.maps import TiledMap
from game.content.tiled.objects import TiledObject
from game.core.command import Player

_SHORTEST_PATH = 1  # px from side to side
_OUTLINES: dict[str, type[object]] = {"point": object, "area": Polygon, "path": LineString}

Complain = Callable[[Code, str], None]


def place_objects(
    path: Path, tiled: TiledMap, classes: Mapping[str, type[Properties]], tables: Tables, findings: Findings
) -> dict[int, MapObject[Properties]]:
    """Return every object that has a class, by id. One with no class is the designer's own note."""
    kinds = {drawn.id: _class_meant(drawn, classes) for drawn in reversed(tiled.objects)}
    misnamed = {drawn.id for drawn in tiled.objects if drawn.kind and drawn.kind not in classes}
    objects: dict[int, MapObject[Properties]] = {}
    for drawn in tiled.objects:
        complain: Complain = functools.partial(findings.note, path, drawn.where)
        if (kind := drawn.kind) and kind not in classes:
            findings.note(
                path, drawn.where, Code.UNKNOWN_CLASS, unknown("class", kind, classes, _fitting(drawn, classes))
            )
            # It stands in as the class that seems to be meant, so that what depends on it is not blamed. That is
            # still a guess, so nothing more is said of it.
            complain, kind = _keep_quiet, _class_meant(drawn, classes)
        if not kind:
            continue
        properties = read_properties(classes[kind], drawn.properties, tables, complain)
        has_shape = _has_its_shape(drawn, kind, classes[kind].form, complain)
        if drawn.id in objects or not drawn.id:
            complain(Code.BAD_ID, "needs an id of its own. Cut and paste it in Tiled.")
        elif properties:
            _check_look(kind, properties, tables, complain)
            properties = _wired(properties, kinds, misnamed, complain)
            if properties and has_shape:
                objects[drawn.id] = placed = _placed(drawn, kind, properties)
                if isinstance(properties, SpawnProperties) and not (
                    0 <= placed.x <= tiled.grid.size[0] and 0 <= placed.y <= tiled.grid.size[1]
                ):
                    complain(Code.OUTSIDE_MAP, "is outside the map. Move it onto the water.")

    spawned = {o.properties.player for o in objects.values() if isinstance(o.properties, SpawnProperties)}
    for player in Player:
        if player not in spawned:
            problem = f'has nowhere for {player.tag.title()} to begin. Add a point of class "spawn" with the property'
            findings.note(path, "map", Code.MISSING_SPAWN, f"{problem} player = {player}.")
    return objects


def _fitting(drawn: TiledObject, classes: Mapping[str, type[Properties]]) -> list[str]:
    """Return the classes that an object of this shape could have."""
    return [name for name, about in classes.items() if isinstance(drawn.outline, _OUTLINES[about.form])]


def _class_meant(drawn: TiledObject, classes: Mapping[str, type[Properties]]) -> str:
    if not drawn.kind or drawn.kind in classes:
        return drawn.kind
    return nearest(drawn.kind, _fitting(drawn, classes)) or ""


def _keep_quiet(code: Code, problem: str) -> None:
    pass


def _placed(drawn: TiledObject, kind: str, properties: Properties) -> MapObject[Properties]:
    if drawn.picture and properties.form == "point":  # a picture's size means nothing for the rules
        return MapObject(
            drawn.id, drawn.name, kind, *drawn.picture, 0, 0, drawn.angle, Point(drawn.picture), properties
        )
    place = drawn.x, drawn.y, drawn.width, drawn.height, drawn.angle
    return MapObject(drawn.id, drawn.name, kind, *place, drawn.outline, properties)


def _has_its_shape(drawn: TiledObject, kind: str, form: str, complain: Complain) -> bool:
    if form == "area" and not isinstance(drawn.outline, Polygon):
        problem = f"a {kind} needs an area. Draw it as a rectangle, an ellipse or a closed polygon."
    elif form == "area" and drawn.pieces > 1:
        problem = f"its tile's collision shapes are {drawn.pieces} separate areas. Make them overlap, or leave one."
    elif form == "area" and not shapely.is_valid(drawn.outline):
        problem = "its outline crosses itself. Untangle the polygon's corners."
    elif form == "path" and not isinstance(drawn.outline, LineString):
        problem = f"a {kind} needs a path. Draw it with Insert Polygon, and leave its ends apart."
    elif form == "path" and max(drawn.width, drawn.height) < _SHORTEST_PATH:
        problem = f"its path is less than {_SHORTEST_PATH} px across. Drag its points apart."
    else:
        return True
    complain(Code.BAD_SHAPE, problem)
    return False


def _check_look(kind: str, properties: Properties, tables: Tables, complain: Complain) -> None:
    if isinstance(properties, WallProperties | PlatformProperties | PoolProperties):
        fitting = [
            name
            for name, row in tables.materials.items()
            if (row.form == "pool") == isinstance(properties, PoolProperties)
        ]
        if properties.look not in fitting:
            complain(
                Code.BAD_VALUE, f'a {kind} cannot look like "{properties.look}". Choose from: {", ".join(fitting)}.'
            )


def _wired(
    properties: Properties, kinds: Mapping[int, str], misnamed: Set[int], complain: Complain
) -> Properties | None:
    """Report and clear the references that lead nowhere. One to an object of an unknown class is cleared in silence."""
    for name, reference in marked(properties, RefersTo):
        if kinds.get(target := getattr(properties, name)) not in reference.kinds:
            wanted = " or ".join(reference.kinds)
            fault = f"is no {wanted}" if target in kinds else "is not on the map"
            if target not in misnamed:
                complain(
                    Code.DANGLING_WIRE, f'property "{name}" points at object {target}, which {fault}. Pick a {wanted}.'
                )
            try:
                properties = msgspec.structs.replace(properties, **{name: 0})
            except ValueError:  # the class cannot do without it
                return None
    return properties
