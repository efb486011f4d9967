"""Decides whether both ducks can get to a goal, and not only one.

The duck that is last over any obstacle can only be helped by a partner who is over it already. So this works back from
the goal, and uses a held door or a launch only if its switch or its pound can be worked from where it has got to.
"""

import shapely

from game.tools.check.reach.fixtures import Fixture, WorkSpot
from game.tools.check.reach.flood import Flood
from game.tools.check.reach.ground import GroundPatch
from game.tools.check.reach.squares import Bounds, overlap, widened
from game.tools.check.reach.survey import Survey

_WAVE_HEIGHT = 60.0  # px


class LastDuck:
    def __init__(self, survey: Survey, goals: list[Fixture]) -> None:
        self._survey, self._crossings, layout = survey, survey.crossings, survey.layout
        self.shut = {layout.fixtures[door] for door in survey.story.held}
        self._gone = survey.story.gone - survey.story.held
        self._spots = [layout.spot(goal) for goal in goals]
        self._need_a_launch: dict[GroundPatch, None] = {}
        self._from_afar: list[tuple[GroundPatch, WorkSpot]] = []  # costly to judge, and seldom needed
        self.safe = Flood(layout.ground.squares, self._step, self._leap)
        for spot in self._spots:
            self._come_to(spot)
        while self.stranded and (self.safe.advance() or self._try_from_afar() or self._help()):
            pass

    @property
    def stranded(self) -> list[int]:
        """The players who cannot reach the goal if they go last."""
        return [player for player, patch in self._survey.starts.items() if patch not in self.safe]

    @property
    def launch_pads(self) -> list[GroundPatch]:
        return [patch for patch in self._need_a_launch if patch not in self.safe]

    def _sources(self, bounds: Bounds) -> list[GroundPatch]:
        near = self._survey.ducks.within(bounds)
        return [patch for patch in near if patch not in self.safe and patch.shut_by <= self._gone]

    def _come_to(self, spot: WorkSpot) -> None:
        for source in self._sources(widened(spot.bounds, self._survey.span)):
            if overlap(source.bounds, spot.bounds) and shapely.dwithin(source.area, spot.area, spot.reach):
                self._try(source, spot)
            else:
                self._from_afar.append((source, spot))

    def _try_from_afar(self) -> bool:
        """Judge the leaps at spots that were put off. Return whether there were any."""
        waiting, self._from_afar = self._from_afar, []
        for source, spot in waiting:
            if source not in self.safe:
                self._try(source, spot)
        return bool(waiting)

    def _try(self, source: GroundPatch, spot: WorkSpot) -> None:
        if self._works(source, spot, launched=False):
            self.safe.enter(source)
        elif self._works(source, spot, launched=True):
            self._need_a_launch[source] = None

    def _works(self, source: GroundPatch, spot: WorkSpot, *, launched: bool) -> bool:
        return self._crossings.works(source, spot, self._survey.arc(source, launched=launched), self._gone)

    def _step(self, target: GroundPatch) -> None:
        for spot in self._survey.boarded_at.get(target, ()):
            self._come_to(spot)
        for source in () if target.is_perch else self._sources(widened(target.bounds, 1)):
            if self._crossings.steps(source, target, self._survey.arc(source, launched=False)):
                self.safe.enter(source)

    def _leap(self, target: GroundPatch) -> None:
        for source in () if target.is_perch else self._sources(widened(target.bounds, self._survey.span)):
            if self._crossings.leaps(source, target, self._survey.arc(source, launched=False), self._gone):
                self.safe.enter(source)
            elif self._crossings.leaps(source, target, self._survey.arc(source, launched=True), self._gone):
                self._need_a_launch[source] = None

    def _help(self) -> bool:
        """Let a partner who has gone ahead hold doors and launch the last duck. Return whether that opened anything."""
        survey = self._survey
        opened = {door for door in self.shut if any(map(self._can_be_held, survey.story.gates.switches[door]))}
        self.shut -= opened
        for door in opened:
            self._gone.add(door.placed.id)
            self.safe.look_again(near := widened(door.body.bounds, survey.span))
            for spot in self._spots:
                if overlap(spot.bounds, near):
                    self._come_to(spot)
        launched = [patch for patch in self.launch_pads if self._has_company(patch)]
        for patch in launched:
            self.safe.enter(patch)
        return bool(opened or launched)

    def _can_be_held(self, switch: Fixture) -> bool:
        spot = self._survey.layout.spot(switch)
        helpers = self.safe.within(widened(spot.bounds, self._survey.span))
        return switch.placed.id in self._survey.story.worked and any(
            self._works(p, spot, launched=False) for p in helpers
        )

    def _has_company(self, patch: GroundPatch) -> bool:
        radius = self._survey.layout.level.tables.tuning.air.pound_radius
        return any(
            abs(other.height - patch.height) <= _WAVE_HEIGHT
            and shapely.dwithin(other.area, patch.area, radius + other.slack + patch.slack)
            for other in self.safe.within(widened(patch.bounds, radius))
        )
