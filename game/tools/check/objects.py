"""Finds objects that load, but not as their designer meant."""

from collections.abc import Mapping

import shapely

from game.content.files import KnownNames
from game.content.findings import Findings
from game.content.level import SKY, MapObject
from game.content.maps.basic_classes import MapProperties
from game.content.maps.loading import LoadedMap
from game.content.problems import Code
from game.content.properties import Properties, RefersTo, marked
from game.content.roles import Role
from game.content.rules import SwingDoor
from game.content.tiled.objects import TiledObject
from game.core.geometry import apart
from game.kinds.boating.jelly import JELLY
from game.kinds.flock.duckling_chain import DUCKLING_CHAIN
from game.kinds.harbour.pan import PAN
from game.kinds.registry import CLASSES
from game.kinds.switches.door import DoorProperties
from game.kinds.switches.switch import SwitchProperties
from game.kinds.switches.target import TARGET
from game.tools.check.effects_and_conditions import Place, effects_in

_WIRES = ("opens", "do", "undo", "variable", "fetches")
_NEED_ROOM = ("spawn", "door", "tutorial", "zone", "hint")  # besides whatever a duck has to come up to


def check_properties(loaded: LoadedMap, findings: Findings) -> None:
    level = loaded.level
    known = {kind: KnownNames("property", about.__struct_fields__) for kind, about in CLASSES.items()}
    of_a_map = KnownNames("property", set(MapProperties.__struct_fields__) - {"when"})
    _note_extras(loaded.tiled.properties, of_a_map, Place(level.path, "map"), findings)
    for drawn in loaded.tiled.objects:
        place = Place(level.path, drawn.where)
        if drawn.kind in known:
            _note_extras(drawn.properties, known[drawn.kind], place, findings)
            if _is_idle(drawn):
                problem = f'this {drawn.kind} does nothing. Point its "opens" at a door, or give it a "do".'
                findings.note(*place, Code.IDLE_SWITCH, problem)
        elif not drawn.kind and (drawn.name in known or any(not _is_a_note(name) for name in drawn.properties)):
            advice = "Set its Class (Type, up to Tiled 1.8), or remove its name and properties."
            findings.note(*place, Code.IGNORED, f"has no class, so it is not in play. {advice}")


def _is_idle(drawn: TiledObject) -> bool:
    """Say whether this is a switch that does nothing. A target or a jelly needs no wire, since it is also a lamp, and
    nor does a chain, which is a bridge, or a pan, which is a lift.
    """
    is_switch = issubclass(CLASSES[drawn.kind], SwitchProperties) and drawn.kind not in (
        TARGET.name,
        JELLY.name,
        DUCKLING_CHAIN.name,
        PAN.name,
    )
    return is_switch and all((drawn.properties.get(name) or "").strip() in ("", "0") for name in _WIRES)


def _is_a_note(name: str) -> bool:
    return name in ("note", "notes") or name.startswith("_")


def _note_extras(properties: Mapping[str, object], known: KnownNames, place: Place, findings: Findings) -> None:
    for name in properties:
        if name not in known and not _is_a_note(name):
            findings.note(*place, Code.UNKNOWN_PROPERTY, f'{known.unknown(name)} To keep it, name it "_{name}".')


def check_doors(loaded: LoadedMap, findings: Findings) -> None:
    """Notes each door that is always there and closed, with no switch and no effect to open it."""
    level, swings = loaded.level, (effect for _, effect in effects_in(loaded) if isinstance(effect, SwingDoor))
    opened = {swing.door for swing in swings if swing.open}
    wired = {getattr(o.properties, name) for o in level.objects.values() for name, _ in marked(o.properties, RefersTo)}
    for id_, placed in level.objects.items():
        about = placed.properties
        if isinstance(about, DoorProperties) and not (
            about.open or about.when or id_ in wired or placed.name in opened
        ):
            advice = f'Point the "opens" of a switch at it, or add the effect ">{placed.name or "its name"}".'
            findings.note(level.path, loaded.places[id_], Code.IDLE_DOOR, f"nothing opens this door. {advice}")


def check_placement(loaded: LoadedMap, findings: Findings) -> set[int]:
    """Report the objects that are outside the map or inside a wall, and return their ids."""
    level = loaded.level
    roles = ((placed, placed.properties.role(level.tables)) for placed in level.objects.values())
    needy = [(placed, role) for placed, role in roles if _needs_room(placed, role)]
    bodies = shapely.STRtree([_body(placed, role) for placed, role in needy])
    in_the_tub = set(bodies.query(shapely.box(0, 0, level.width, level.height), "intersects").tolist())
    walls = {
        int(index): slab for slab in level.slabs if slab.top >= SKY for index in bodies.query(slab.outline, "covers")
    }
    misplaced = set()
    for index, (placed, _) in enumerate(needy):
        place = Place(level.path, loaded.places[placed.id])
        if index not in in_the_tub:
            findings.note(*place, Code.OUTSIDE_MAP, "is outside the map. Move it onto the water.")
        elif wall := walls.get(index):
            what = f"wall {wall.id}" if wall.id else f"painted {wall.look}"
            findings.note(*place, Code.INSIDE_WALL, f"this {placed.kind} is inside {what}. Move one of them.")
        else:
            continue
        misplaced.add(placed.id)
    return misplaced


def check_overlaps(loaded: LoadedMap, findings: Findings) -> None:
    """Note each solid thing that stands half inside its nearest neighbour, unless a `when` may keep them apart."""
    level = loaded.level
    roles = ((placed, placed.properties.role(level.tables)) for placed in level.objects.values())
    solids = [(it, role.radius) for it, role in roles if role.solid == "yes" and role.radius and not it.properties.when]
    spots: dict[tuple[float, float], tuple[MapObject[Properties], float]] = {}
    pairs = [(spots.setdefault((solid[0].x, solid[0].y), solid), solid) for solid in solids]
    if len(distinct := list(spots.values())) > 1:
        points = shapely.points(list(spots))
        nearest = shapely.STRtree(points).query_nearest(points, exclusive=True, all_matches=False)
        pairs += [(distinct[a], distinct[b]) for a, b in sorted({tuple(sorted(p)) for p in nearest.T})]
    for (first, radius), (second, other_radius) in pairs:
        if first is not second and apart(first, second) < max(radius, other_radius):
            problem = f"this {second.kind} stands inside {first.kind} {first.id}. Move one of them."
            findings.note(level.path, loaded.places[second.id], Code.OVERLAP, problem)


def _needs_room(placed: MapObject[Properties], role: Role) -> bool:
    is_approached = role.worked_by in ("standing", "touch", "spray") or (role.wanted != "no" and not role.radius)
    return is_approached or placed.kind in _NEED_ROOM


def _body(placed: MapObject[Properties], role: Role) -> shapely.Geometry:
    if placed.properties.form != "point":
        return placed.outline
    centre = shapely.Point(placed.x, placed.y)
    return centre.buffer(role.radius, quad_segs=2) if role.worked_by == "spray" and role.radius else centre
