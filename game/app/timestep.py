"""Fits fixed ticks to a display that runs at any rate."""

from game.core.command import TICK

MOST_TICKS = 6  # in one drawn frame; a longer stall is forgotten, not caught up with
REPAY = 0.2  # the share of real time that goes to paying back a tick taken early


class Timestep:
    def __init__(self) -> None:
        self._lag = 0.0  # seconds since the last tick
        self._debt = 0.0

    @property
    def blend(self) -> float:
        return self._lag / TICK

    def ticks_due(self, dt: float, *, hurry: bool = False) -> int:
        """Returns how many ticks to run.

        With `hurry` the next tick is taken early if none is due, so that a press shows in this very frame.
        """
        dt = min(dt, MOST_TICKS * TICK)
        repaid = min(self._debt, dt * REPAY)
        self._debt -= repaid
        self._lag += dt - repaid
        if hurry and self._lag < TICK and self._debt < 2 * TICK:
            early = TICK + min(dt, TICK) / 2
            self._debt += early - self._lag
            self._lag = early
        ticks, self._lag = divmod(self._lag, TICK)
        return int(ticks)
