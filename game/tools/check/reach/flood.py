"""A flood fill from patch to patch, which goes back over a place when something there changes."""

from collections.abc import Callable

from game.tools.check.reach.ground import GroundPatch
from game.tools.check.reach.squares import Bounds, SpatialIndex, Squares


class Flood:
    """A flood fill that tries all steps before any leap, since a step is cheap to judge and usually gets there."""

    def __init__(
        self, squares: Squares, step: Callable[[GroundPatch], None], leap: Callable[[GroundPatch], None] | None = None
    ) -> None:
        self._step, self._leap = step, leap
        self.reached: dict[GroundPatch, None] = {}
        self._index = SpatialIndex[GroundPatch](squares)
        self._to_step: dict[GroundPatch, None] = {}
        self._to_leap: dict[GroundPatch, None] = {}

    def __contains__(self, patch: GroundPatch) -> bool:
        return patch in self.reached

    def within(self, bounds: Bounds) -> list[GroundPatch]:
        return self._index.within(bounds)

    def enter(self, patch: GroundPatch) -> None:
        if patch not in self.reached:
            self.reached[patch] = self._to_step[patch] = None
            self._index.insert(patch, patch.bounds)

    def look_again(self, bounds: Bounds) -> None:
        self._to_step |= dict.fromkeys(self.within(bounds))

    def advance(self) -> bool:
        """Try the next step or leap. Return whether there was anything left to try."""
        if self._to_step:
            patch, _ = self._to_step.popitem()
            self._step(patch)
            self._to_leap[patch] = None
        elif self._leap and self._to_leap:
            self._leap(self._to_leap.popitem()[0])
        else:
            return False
        return True
