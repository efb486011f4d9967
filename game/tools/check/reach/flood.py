"""A flood fill from patch to patch, which goes back over a place when something there changes."""

from collections.abc import Callable

from game.tools.check.reach.ground import Patch
from game.tools.check.reach.squares import Bounds, Pinboard, Squares


class Flood:
    """A flood fill that tries all steps before any leap, since a step is cheap to judge and usually gets there."""

    def __init__(
        self, squares: Squares, step: Callable[[Patch], None], leap: Callable[[Patch], None] | None = None
    ) -> None:
        self._step, self._leap = step, leap
        self.reached: dict[Patch, None] = {}
        self._board = Pinboard[Patch](squares)
        self._to_step: dict[Patch, None] = {}
        self._to_leap: dict[Patch, None] = {}

    def __contains__(self, patch: Patch) -> bool:
        return patch in self.reached

    def within(self, bounds: Bounds) -> list[Patch]:
        return self._board.within(bounds)

    def enter(self, patch: Patch) -> None:
        if patch not in self.reached:
            self.reached[patch] = self._to_step[patch] = None
            self._board.pin(patch, patch.bounds)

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
