"""Decides whether a duck gets from one patch to another, or near enough to a thing to work it."""

import functools
import math
from collections.abc import Iterable, Set

import shapely

from game.content.level import SKY
from game.sim.jumps.envelope import Arc
from game.tools.check.reach.fixtures import FixtureMap, WorkSpot
from game.tools.check.reach.flight_paths import TOUCHING, FlightPaths
from game.tools.check.reach.ground import Body, GroundPatch, PatchMap
from game.tools.check.reach.line_of_sight import in_sight
from game.tools.check.reach.squares import Square, overlap, widened

_AIRTIME = 2.5  # s: more than the longest flight, for all of which a current's push lasts


class Crossings:
    """Judges steps and leaps. It caches its answers, since each is asked for again whenever something nearby
    changes.
    """

    def __init__(self, layout: FixtureMap) -> None:
        self._layout = layout
        self._ground: PatchMap = layout.ground
        self._gap = functools.cache(lambda patch, other: float(shapely.distance(patch.area, other.area)))
        self._push, self._goal = functools.cache(self._pushed), functools.cache(self._goal_of)
        self._air, self._tall = FlightPaths(layout.ground), functools.cache(self._taller_than)

    def furthest(self, source: GroundPatch, arc: Arc) -> float:
        """Return how far a leap goes at most, measured from the patch's bounds, which include its slack."""
        return arc.across(min(0.0, self._layout.lowest - source.height)) + self._push(source)

    def steps(self, source: GroundPatch, target: GroundPatch, arc: Arc) -> bool:
        """Say whether the patches touch, and either the ledge is low enough or the water lifts the duck."""
        rises = source.water is not None and target.water is not None and source.float_ == target.float_
        return (rises or target.height - source.height <= arc.apex) and self._gap(source, target) <= TOUCHING

    def leaps(self, source: GroundPatch, target: GroundPatch, arc: Arc, gone: Set[int]) -> bool:
        if (rise := target.height - source.height) > arc.apex:
            return False
        width = arc.across(rise) + self._push(source) + source.slack + target.slack
        if not overlap(widened(source.bounds, width), target.bounds):
            return False
        if not TOUCHING < (gap := self._gap(source, target)) <= width:
            return gap <= TOUCHING
        squares = self._ground.squares.under(widened(source.area.bounds, width))
        walls = tuple((square, self._in_the_way([square], source.height + arc.apex, gone)) for square in squares)
        return self._air.joins(source, target, width, walls)

    def works(self, source: GroundPatch, spot: WorkSpot, arc: Arc, gone: Set[int], *, leaping: bool = True) -> bool:
        gap = self._gap(source, spot) - source.slack
        if spot.work == "standing":
            return spot.low <= source.height <= spot.high and gap <= spot.reach
        if spot.work == "nearness" and gap <= spot.reach and not source.slack:
            return True
        if gap > spot.reach + (self.furthest(source, arc) if leaping else 0):
            return False
        eye = {"touch": max(spot.high, source.height), "spray": SKY - 1}.get(spot.work, math.inf)
        near = self._in_the_way(self._ground.squares.under(spot.bounds), eye, gone)
        walls = tuple(body for body in near if body.id != spot.id and overlap(body.bounds, spot.bounds))
        if gap + source.slack <= spot.reach and (spot.work == "spray" or source.height >= spot.low):
            line = shapely.shortest_line(source.area, spot.area)
            if not shapely.intersects(line, [body.outline for body in walls]).any():
                return True
        return leaping and self.leaps(source, self._goal(spot, walls), arc, gone)

    def _in_the_way(self, squares: Iterable[Square], over: float, gone: Set[int]) -> tuple[Body, ...]:
        return tuple([body for square in squares for body in self._tall(square, over) if body.id not in gone])

    def _taller_than(self, square: Square, over: float) -> list[Body]:
        """Return the bodies in a square that are taller than `over`, and too low to fly under."""
        under = self._layout.lowest + self._ground.build.height
        return [body for body in self._ground.bodies([square]) if body.top > over and body.bottom < under]

    def _pushed(self, source: GroundPatch) -> float:
        flows = self._layout.flows.within(source.bounds) if source.water is not None else []
        return _AIRTIME * max((flow.role.flow for flow in flows), default=0.0)

    def _goal_of(self, spot: WorkSpot, walls: tuple[Body, ...]) -> GroundPatch:
        """Return the area in the air from which a duck works a thing."""
        height = max(spot.low, self._layout.lowest) if spot.work == "touch" else self._layout.lowest
        if walls and spot.reach:
            return GroundPatch(in_sight(spot.area, spot.reach, (body.outline for body in walls)), height)
        return GroundPatch(shapely.buffer(spot.area, spot.reach) if spot.reach else spot.area, height)
