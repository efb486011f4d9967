"""What stands where, at no particular scale."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

import shapely

from game.content.level import SKY, Level, Pool, Slab
from game.core.command import Vec
from game.gfx.atlas import WIRE_COLOURS
from game.kinds.scenery.prop import PROP
from game.kinds.switches.door import DOOR
from game.view.terrain import shadows
from game.view.terrain.gate_posts import posts_of
from game.view.terrain.materials.extrude import BESIDE, Surroundings
from game.view.terrain.materials.kerbs import Climbs, climbs_of
from game.view.terrain.materials.surfaces import GOO, MATERIALS, candy_stripes
from game.view.terrain.patch import Patch
from game.view.terrain.room import RIM_TOP, Room
from game.view.terrain.solid import DrawnSlab
from game.view.wiring import wire_of, wires_of

WALL_TOP = 104
GATE_TOP = 64
COMB_THICKNESS = 10  # so that the water shows between its teeth
GOO_TOP = 5
BY_THE_RIM = 110  # props with a smaller y than this are drawn across the ledge, which is left bare behind them
ON_THE_RIM = 12  # a prop with a smaller y than this stands on the ledge
SQUARE = 128  # map px along a side, within which one search finds the floors for all who ask

T = TypeVar("T")


class Index(Generic[T]):
    """Finds the things near a place, however many there are elsewhere."""

    def __init__(self, things: list[T], shapes: list[shapely.Polygon]) -> None:
        self._things, self._tree = things, shapely.STRtree(shapes)

    def near(self, left: float, top: float, right: float, bottom: float) -> list[T]:
        return [self._things[found] for found in sorted(self._tree.query(shapely.box(left, top, right, bottom)))]


class Plan:
    """What stands where, at no particular scale."""

    def __init__(
        self,
        room: Room,
        solids: list[DrawnSlab],
        pools: list[Pool],
        movers: dict[int, DrawnSlab],
        tides: Sequence[float] = (0,),
        climbs: Climbs | None = None,
    ) -> None:
        """`tides` are the levels at which the water may stand."""
        goo = [DrawnSlab(pool.outline, 0, GOO_TOP, GOO) for pool in pools if pool.look == "goo"]
        solids = sorted(solids, key=lambda solid: solid.top)
        self.room, self.palette, self.climbs = room, room.palette, climbs or Climbs()
        self.movers, self.tides, self.ebb = movers, tides, min(tides)
        self.solids = _index([solid for solid in solids if not solid.is_tidal])
        self.tidal = _index([solid for solid in solids if solid.is_tidal]) if len(tides) > 1 else None
        self.posts: Mapping[int, list[Vec]] = {}  # by the id of their gate
        self.wires: Mapping[int, int] = {}
        self.goo = _index(goo)
        self.pools = Index(pools, [pool.outline for pool in pools])
        self.mover_ids = Index(list(movers), [_reach(solid) for solid in movers.values()])
        self.floor_under = functools.lru_cache(128)(self._floor_under)  # most who ask stand still
        self.foam_at = functools.lru_cache(512)(self._foam_at)
        self.only_foam_near = functools.lru_cache(256)(self._only_foam_near)
        self._solids_at = functools.lru_cache(64)(self._solids_in)
        self.sills = {mover_id: self._sill_of(mover) for mover_id, mover in movers.items()}  # whence each rises

    def _sill_of(self, mover: DrawnSlab) -> float:
        """Return the height that a mover rises from: a gate's foot, or the top that a passing slab lies on."""
        if not mover.is_platform:
            return mover.bottom
        spot = mover.footprint.representative_point()
        return 0.0 if mover.is_tidal else self._floor_under(spot.x, spot.y, mover.top - 2)

    def around(self, solid: DrawnSlab, patch: Patch) -> Surroundings:
        """Return what a solid stands among, as far as that matters to the part of its top that shows in `patch`."""
        left, top, right, bottom = patch.area(BESIDE + shadows.HUG)
        area = left - shadows.REACH, top + solid.top - shadows.REACH, right, bottom + solid.top
        # Passing platforms that stand together, such as a flight of stairs, are taken to come and go together.
        movers = [self.movers[mover_id] for mover_id in self.mover_ids.near(*area)]
        fellows = [mover for mover in movers if mover.is_platform] if solid in movers else []
        still = self.solids.near(*area)
        is_buried = any(other.material.is_heaped and other.footprint.contains(solid.footprint) for other in still)
        if solid.is_tidal and self.tidal:
            return Surroundings([*self.tidal.near(*area), *fellows], -self.ebb, self.climbs, is_buried)
        by_the_rim = self.room.from_rim(*area[:2]) < 0 or self.room.from_rim(*area[2:]) < 0
        rim = [self.room.rim] if by_the_rim and solid.top < RIM_TOP else []
        return Surroundings([*still, *fellows, *rim], 0.0, self.climbs, is_buried)

    def _foam_at(self, x: float, y: float) -> bool:
        """Say whether a place is in a bank of foam."""
        banks = (solid for solid in self._solids_at(x // SQUARE, y // SQUARE) if solid.material.is_heaped)
        return any(shapely.contains_xy(bank.footprint, x, y) for bank in banks)

    def _only_foam_near(self, x: float, y: float) -> bool:
        """Say whether nothing but foam could hide a thing that stands here."""
        area = x - SQUARE, y - SQUARE, x + SQUARE, y + SQUARE / 2
        has_others = self.mover_ids.near(*area) or (self.tidal and self.tidal.near(*area))
        return not has_others and all(solid.material.is_heaped for solid in self.solids.near(*area))

    def _floor_under(self, x: float, y: float, z: float, water: float = 0.0) -> float:
        """The highest top at or below a point. Heights count from the water."""
        solids = self._solids_at(x // SQUARE, y // SQUARE)
        tops = [(solid, solid.top + (self.ebb - water) * solid.is_tidal) for solid in solids]
        below = (top for solid, top in tops if 0 < top <= z + 1 and shapely.contains_xy(solid.footprint, x, y))
        return max(below, default=0.0)

    def _solids_in(self, column: float, row: float) -> list[DrawnSlab]:
        square = column * SQUARE, row * SQUARE, (column + 1) * SQUARE, (row + 1) * SQUARE
        return self.solids.near(*square) + (self.tidal.near(*square) if self.tidal else [])


def plan_of(level: Level) -> Plan:
    placed = level.objects.values()
    tides = sorted({0.0, *(tide for thing in placed for tide in thing.properties.role(level.tables).water_levels)})
    ebb = tides[0] if len(tides) > 1 else None
    movers = {slab_id: solid_of(slab, ebb) for slab_id, slab in level.passing_slabs.items()}
    gates = {}
    for door in placed:
        if door.kind == DOOR.name and isinstance(door.outline, shapely.Polygon):
            sill, stripes = _sill(level, door.outline), candy_stripes(WIRE_COLOURS[wire_of(level, door.id)])
            gates[door.id] = DrawnSlab(door.outline, sill, sill + GATE_TOP, stripes)
    by_the_rim = tuple(prop.x for prop in placed if prop.kind == PROP.name and prop.y < BY_THE_RIM)
    room = Room(level.width, level.height, level.tables.palettes[level.palette], by_the_rim)
    solids = [solid_of(_inside(slab, room), ebb) for slab in level.slabs if slab.top > tides[0]]
    tall = (it.footprint.bounds for it in solids if it.is_platform and it.top > RIM_TOP)
    room.piers = [(west, east) for west, north, east, _ in tall if north < 0]
    plan = Plan(room, solids, list(level.pools), movers | gates, tides, climbs_of(level.tables.tuning))
    plan.posts, plan.wires = posts_of(level, gates), wires_of(level)
    return plan


def _inside(slab: Slab, room: Room) -> Slab:
    """A pier that is lower than the rim ends against it, with an edge of its own, instead of running into it."""
    if slab.top >= RIM_TOP or room.hollow.contains(slab.outline):
        return slab
    inside = slab.outline.intersection(room.hollow)
    return dataclasses.replace(slab, outline=inside) if isinstance(inside, shapely.Polygon) and inside.area else slab


def _sill(level: Level, door: shapely.Polygon) -> float:
    """A gate across a platform stands on it."""
    middle = door.centroid
    return max([0.0, *(slab.top for slab in level.slabs if slab.top < SKY and slab.outline.contains(middle))])


def solid_of(slab: Slab, ebb: float | None = None) -> DrawnSlab:
    """`ebb` is the lowest water, if the water moves."""
    material = MATERIALS.get(slab.look, MATERIALS["porcelain"])
    if slab.top >= SKY:
        bottom = max(0.0, slab.bottom)
        return DrawnSlab(slab.outline, bottom, bottom + WALL_TOP, material, not slab.id, is_wall=True)
    bottom, top = max(0.0, slab.bottom - (ebb or 0)), slab.top - (ebb or 0)
    if material.carve and bottom:
        bottom = max(bottom, top - COMB_THICKNESS)
    return DrawnSlab(slab.outline, bottom, top, material, not slab.id, is_tidal=ebb is not None, is_platform=True)


def _index(solids: list[DrawnSlab]) -> Index[DrawnSlab]:
    return Index(solids, [_reach(solid) for solid in solids])


def _reach(solid: DrawnSlab) -> shapely.Polygon:
    """Its footprint and all that it covers on the screen."""
    left, north, right, south = solid.footprint.bounds
    return shapely.box(left - solid.lean, north - solid.top * 2, right + solid.lean, south)
