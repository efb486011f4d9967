"""Finds where at least one duck can get to, by following them from their spawns until nothing new opens."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set

import shapely
from shapely import Point

from game.content.level import Level
from game.content.maps.basic_classes import SpawnProperties
from game.content.properties import NamesDialogue, RefersTo, marked, of_type
from game.content.roles import FLIGHT
from game.content.rules import Effects
from game.sim.jumps.envelope import FLYING, Arc, measure_arcs
from game.tools.check.reach.crossings import Crossings
from game.tools.check.reach.fixtures import Fixture, FixtureMap, WorkSpot
from game.tools.check.reach.flood import Flood
from game.tools.check.reach.ground import DriftingFloat, GroundPatch
from game.tools.check.reach.squares import SIDE, Bounds, SpatialIndex, overlap, widened
from game.tools.check.reach.story_closure import StoryClosure

_PIPE_MOUTH = 100.0  # px south of a solid thing at which a duck is set down


class Survey:
    def __init__(self, level: Level, inherited: Iterable[str]) -> None:
        self.layout = layout = FixtureMap(level)
        self.arcs, self.crossings = measure_arcs(level), Crossings(layout)
        self._ground, self._whole = layout.ground, (0, 0, level.width, level.height)
        self.ducks = Flood(self._ground.squares, self._step, self._leap)
        self._floats = Flood(self._ground.squares, self._drift)
        self._unboarded = SpatialIndex[GroundPatch](
            self._ground.squares
        )  # where floats get to, and no duck has stood on one
        self._levels = {0.0}
        self._spots = SpatialIndex[WorkSpot](self._ground.squares)
        self._from_afar: dict[
            GroundPatch, Bounds
        ] = {}  # places from which to leap at spots, and how far that takes a duck
        self._rides: dict[WorkSpot, list[GroundPatch]] = {}
        self.boarded_at: defaultdict[GroundPatch, list[WorkSpot]] = defaultdict(list)
        self.span = 0.0  # px: the longest leap from anywhere reached
        self.story = StoryClosure(layout, inherited, self)

        while self.story.advance():
            pass
        spawns = {o.properties.player: o for o in level.objects.values() if isinstance(o.properties, SpawnProperties)}
        self.spawns = [layout.fixtures[spawn.id] for spawn in spawns.values()]
        self.starts = {player: patch for player, o in spawns.items() if (patch := self._landing(o.x, o.y))}
        for patch in self.starts.values():
            self.ducks.enter(patch)
        while self.story.advance() or self.ducks.advance() or self._let_floats_drift() or self._try_from_afar():
            pass

    def arc(self, patch: GroundPatch, *, launched: bool) -> Arc:
        if patch.sticky:
            return self.arcs.hop
        return self.arcs.launch if launched and not patch.is_perch else self.arcs.jump

    def is_open(self, patch: GroundPatch, gone: Set[int]) -> bool:
        is_dry = patch.water is not None or patch.height > min(self._levels)
        is_safe = self.arcs is FLYING or not patch.scalds
        is_there = not patch.stands_on or patch.stands_on in self.story.there
        if (under := self.layout.fixtures.get(patch.stands_on)) and under.role.bridges:
            is_there = patch.stands_on in self.story.worked
        return is_dry and is_safe and is_there and patch.shut_by <= gone

    def on_appeared(self, fixture: Fixture) -> None:
        role = fixture.role
        if role.top or fixture.placed.id in self.layout.level.passing_slabs:
            self._look_again(fixture.body.bounds)
        if role.worked_by == "nothing" or (role.drifts and self.layout.flows.within(fixture.body.bounds)):
            self.story.reach(fixture)
        elif role.worked_by != "others" and _matters(fixture):
            self._offer(self.layout.spot(fixture))

    def on_cleared(self, fixture: Fixture) -> None:
        if fixture.role.solid != "no" or fixture.placed.id in self.layout.level.passing_slabs:
            self._look_again(widened(fixture.body.bounds, self.layout.level.tables.tuning.spray.range))
            self._floats.look_again(widened(fixture.body.bounds, SIDE / 4))

    def move(self, fixture: Fixture, to: Fixture) -> None:
        self._offer(self.layout.spot(fixture, at=to))

    def on_worked(self, fixture: Fixture) -> None:
        role, placed = fixture.role, fixture.placed
        if not self._levels.issuperset(role.water_levels):
            self._levels.update(role.water_levels)
            self._floats.look_again(self._whole)
            self._look_again(self._whole)
        if role.bridges:
            self._look_again(fixture.body.bounds)
        if brought := self.layout.fixtures.get(role.brings):
            self.story.reach(brought)
        if role.drifts and (afloat := self._landing(placed.x, placed.y, DriftingFloat(role.radius, role.top))):
            self._set_adrift(afloat)
        if role.roam >= FLIGHT and self.arcs is not FLYING:
            self.arcs = FLYING
            self._look_again(self._whole)
        if role.is_carried and (role.lift or role.roam) and self.arcs is not FLYING:
            jump, launch = (arc.or_from(role.lift, role.roam) for arc in (self.arcs.jump, self.arcs.launch))
            self.arcs = dataclasses.replace(self.arcs, jump=jump, launch=launch)
            self._look_again(self._whole)
        elif ends := [*self._ends_of_ride(fixture)]:
            boarding = self.layout.spot(fixture, None if role.worked_by in ("standing", "touch") else "nearness")
            self._rides[boarding] = ends
            self._offer(boarding)

    def _ends_of_ride(self, fixture: Fixture) -> Iterator[GroundPatch]:
        role, placed = fixture.role, fixture.placed
        if (role.lift or role.roam) and self.arcs is not FLYING:
            height = self.layout.foot(placed.x, placed.y)[1] + role.lift
            for _, part in self._ground.squares.diced(fixture.body, 1):
                yield GroundPatch(part, height, is_perch=True, slack=role.roam)
        if far := self.layout.fixtures.get(role.to):
            yield from filter(
                None, [self._landing(far.placed.x, far.placed.y + _PIPE_MOUTH * (far.role.solid != "no"))]
            )

    def _landing(self, x: float, y: float, float_: DriftingFloat | None = None) -> GroundPatch | None:
        """Return the patch where the game puts something down: on the floor there, or else at the nearest place with
        room.
        """
        here, floor = Point(x, y), self._ground.bed_at(x, y) or 0.0
        patches = self._patches(widened(here.bounds, float_.radius if float_ else SIDE / 2), float_)
        fitting = (patch for patch in patches if self.is_open(patch, self.story.gone) and (float_ or not patch.float_))
        return min(fitting, key=lambda p: (round(shapely.distance(p.area, here)), abs(p.height - floor)), default=None)

    def _patches(self, bounds: Bounds, float_: DriftingFloat | None = None) -> list[GroundPatch]:
        patches = [] if float_ else self._unboarded.within(bounds)
        for square in self._ground.squares.under(bounds):
            for level in self._levels:
                patches += self._ground.water(square, level, float_)
            patches += () if float_ else self._ground.tops(square)
        return patches

    def _untried(self, bounds: Bounds) -> list[GroundPatch]:
        reached = self.ducks.reached
        near = [patch for patch in self._patches(bounds) if patch not in reached and overlap(patch.bounds, bounds)]
        return [patch for patch in near if self.is_open(patch, self.story.gone)]

    def _step(self, source: GroundPatch) -> None:
        if source.float_:
            self._unboarded.remove(source, source.bounds)
        for target in self._untried(widened(source.bounds, 1)):
            if self.crossings.steps(source, target, self.arc(source, launched=True)):
                self.ducks.enter(target)
        self._try_spots(source, source.bounds, leaping=False)

    def _leap(self, source: GroundPatch) -> None:
        arc = self.arc(source, launched=True)
        self.span = max(self.span, furthest := self.crossings.furthest(source, arc))
        self._from_afar[source] = bounds = widened(source.bounds, furthest)
        for target in self._untried(bounds):
            if self.crossings.leaps(source, target, arc, self.story.gone):
                self.ducks.enter(target)

    def _try_from_afar(self) -> bool:
        """Try leaping at spots from one more place, and return whether there was one. This is costly, and seldom
        needed.
        """
        if not self._from_afar:
            return False
        self._try_spots(*self._from_afar.popitem())
        return True

    def _try_spots(self, source: GroundPatch, bounds: Bounds, *, leaping: bool = True) -> None:
        for spot in self._spots.within(bounds):
            if self.crossings.works(source, spot, self.arc(source, launched=True), self.story.gone, leaping=leaping):
                self._spots.remove(spot, spot.bounds)
                self.story.reach(self.layout.fixtures[spot.id])
                for end in self._rides.get(spot, ()):
                    self.boarded_at[end].append(spot)
                    self.ducks.enter(end)

    def _let_floats_drift(self) -> bool:
        return bool(sum(iter(self._floats.advance, False)))

    def _drift(self, source: GroundPatch) -> None:
        self._look_again(source.bounds)
        for target in self._patches(widened(source.area.bounds, 1), source.float_):
            is_new = target not in self._floats and target.shut_by <= self.story.gone
            if is_new and self.crossings.steps(source, target, self.arcs.hop):
                self._set_adrift(target)

    def _set_adrift(self, patch: GroundPatch) -> None:
        if patch not in self._floats:
            self._floats.enter(patch)
            self._unboarded.insert(patch, patch.bounds)

    def _offer(self, spot: WorkSpot) -> None:
        self._spots.insert(spot, spot.bounds)
        self._look_again(spot.bounds)

    def _look_again(self, bounds: Bounds) -> None:
        self.ducks.look_again(widened(bounds, self.span))


def _matters(fixture: Fixture) -> bool:
    """Say whether anything follows from working the object."""
    role, about = fixture.role, fixture.placed.properties
    gives = role.lift or role.roam or role.to or role.drifts or role.water_levels or role.counts
    says = any(each.steps for each in of_type(about, Effects)) or bool(marked(about, NamesDialogue))
    is_wired = bool(marked(about, RefersTo))
    return bool(gives) or says or is_wired or role.wanted != "no" or role.solid == "until worked"
