"""Holds the land still on the screen while the water moves, so that it is the water that is seen to rise."""

from game.core.command import TICK, ticks

FURTHEST = 150  # map px that the water may carry a duck up or down its half
PAUSE = ticks(0.6)  # of still water, before the camera returns to the duck
RETURN_RATE = 1.5  # per second


class TideHold:
    """A picture counts heights from the water, so the land in it moves down as the water rises. A camera must too."""

    def __init__(self, water: float) -> None:
        self.offset = 0.0  # map px south of where the camera would otherwise look
        self._water, self._still_for = water, 0

    def follow(self, water: float, *, is_afloat: bool) -> float:
        """Take the water's level on each tick, and return how far south the camera must move at once."""
        rise, self._water = water - self._water, water
        self._still_for = 0 if rise else self._still_for + 1
        if self._still_for > PAUSE:
            self.offset *= 1 - RETURN_RATE * TICK
        if not is_afloat:  # the camera is aimed at a duck that moves with the land
            return rise
        before, self.offset = self.offset, min(FURTHEST, max(-FURTHEST, self.offset + rise))
        return self.offset - before
