"""A level's objects, each with its role, its body and the spot from which it is worked."""

import dataclasses
import functools
from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely import Point
from shapely.geometry.base import BaseGeometry

from game.content.level import SKY, TUB_FLOOR, Level, MapObject
from game.content.properties import Properties
from game.content.roles import Role, Work
from game.content.rules import Conditions
from game.kinds.story.duckling import DucklingProperties
from game.tools.check.reach.ground import Body, PatchMap
from game.tools.check.reach.squares import Bounds, SpatialIndex, widened

_ARM = 60.0  # px above or below itself at which a duck still works a thing


@dataclass(frozen=True, eq=False)
class WorkSpot:
    """Where a duck has to be to work a thing."""

    id: int
    area: BaseGeometry
    low: float
    high: float
    work: Work
    reach: float

    @functools.cached_property
    def bounds(self) -> Bounds:
        return widened(self.area.bounds, self.reach)


@dataclass(frozen=True, eq=False)
class Fixture:
    placed: MapObject[Properties]
    role: Role

    @functools.cached_property
    def place(self) -> BaseGeometry:
        """The shape that the object's reach is measured from."""
        if self.role.worked_from != "anywhere":
            return shapely.MultiPoint(self.ends if self.role.worked_from == "ends" else self.ends[:1])
        return Point(self.placed.x, self.placed.y) if self.placed.properties.form == "point" else self.placed.outline

    @property
    def ends(self) -> list[tuple[float, float]]:
        return [(x, y) for x, y in shapely.get_coordinates(self.placed.outline)[[0, -1]].tolist()]

    @functools.cached_property
    def body(self) -> BaseGeometry:
        if self.role.bridges:
            return shapely.buffer(self.placed.outline, self.role.radius, cap_style="flat")
        return shapely.buffer(self.place, self.role.radius, quad_segs=6) if self.role.radius else self.place


def _role_of(placed: MapObject[Properties], level: Level, given: int) -> Role:
    """Return the object's role, with the ducklings that must be found besides those `given` as a condition."""
    role = placed.properties.role(level.tables)
    if role.ducklings <= given:
        return role
    return dataclasses.replace(role, needs=Conditions.from_property(f"ducklings >= {role.ducklings - given}"))


class FixtureMap:
    def __init__(self, level: Level) -> None:
        self.level = level
        given = sum(
            isinstance(o.properties, DucklingProperties) and not o.properties.lost for o in level.objects.values()
        )
        self.fixtures = {id_: Fixture(o, _role_of(o, level, given)) for id_, o in level.objects.items()}
        levels = [0.0, *(height for fixture in self.fixtures.values() for height in fixture.role.water_levels)]
        self.lowest, self.highest = min(levels), max(levels)
        self.ground = PatchMap(level, (Body(slab.outline, slab.bottom, slab.top) for slab in level.slabs))
        self.ground.add([*self._bodies()])
        self.flows = SpatialIndex[Fixture](self.ground.squares)
        for fixture in self.fixtures.values():
            if fixture.role.flow:
                self.flows.insert(fixture, fixture.body.bounds)

    def foot(self, x: float, y: float) -> tuple[float, float]:
        """Return the lowest and the highest at which something placed here stands, as the water moves."""
        bed = self.ground.bed_at(x, y)
        return (self.lowest, self.highest) if bed is None else (bed, max(bed, self.highest))

    def spot(self, fixture: Fixture, work: Work | None = None, at: Fixture | None = None) -> WorkSpot:
        role, where = fixture.role, at or fixture
        low, high = self.foot(where.placed.x, where.placed.y)
        if (work := work or role.worked_by) == "spray":
            spray = self.level.tables.tuning.spray
            return WorkSpot(fixture.placed.id, where.body, low, high, work, spray.range + spray.width)
        if where.placed.properties.form != "point":  # it may span floors of any height
            low, high = TUB_FLOOR, SKY - 1 - _ARM
        return WorkSpot(fixture.placed.id, where.place, low - _ARM, high + _ARM, work, role.reach)

    def _bodies(self) -> Iterator[Body]:
        for id_, slab in self.level.passing_slabs.items():
            yield Body(slab.outline, slab.bottom, slab.top, id_, passing=True)
        for id_, fixture in self.fixtures.items():
            role, placed = fixture.role, fixture.placed
            if fixture.body.area and role.solid != "no":
                yield Body(
                    fixture.body, TUB_FLOOR, SKY, id_, passing=role.solid != "yes" or bool(placed.properties.when)
                )
            elif role.bridges:
                top = max(self.foot(*end)[0] for end in fixture.ends) + role.bridges
                yield Body(fixture.body, SKY, top, id_, passing=True)
            elif fixture.body.area and role.top and not role.drifts:
                top = self.foot(placed.x, placed.y)[1] + role.top
                yield Body(fixture.body, SKY, top, id_, passing=True)  # it may sink or tip, so it is never in the way
