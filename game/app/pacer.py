"""Keeps frames in step with the display."""

import time
from collections import deque
from collections.abc import Callable

TRIAL = 30  # frames over which vsync is judged
TOO_QUICK = 0.9  # of the display's period: frames that come closer together than this are not waiting for it
CATCH_UP = 0.1  # the share of the difference from the real clock that a frame makes up


def exact_rate(reported: int) -> float:
    """Returns a display's rate in Hz. SDL gives whole numbers: 0 if it does not know, and on Windows 59 for 59.94."""
    if reported < 50:
        return 60.0
    return (reported + 1) / 1.001 if reported in (59, 119, 143, 239) else float(reported)


class Pacer:
    """Leaves the waiting to vsync while that works, and otherwise sleeps until each frame is due."""

    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._due = self._counted = clock()
        self._starts: deque[float] = deque(maxlen=TRIAL + 1)
        self._is_vsync_ignored = False

    def retry_vsync(self) -> None:
        """Call when the window comes back into sight, as a hidden one does not wait for the display."""
        self._is_vsync_ignored = False
        self._starts.clear()

    def next_frame(self, rate: float, *, vsync: bool = False) -> float:
        """Waits until the next frame may begin, and returns the seconds by which it should move things on."""
        period, now = 1 / rate, self._clock()
        if vsync and not self._is_vsync_ignored:
            self._due = now
            self._starts.append(now)
            self._is_vsync_ignored = len(self._starts) > TRIAL and now - self._starts[0] < TRIAL * period * TOO_QUICK
        else:
            # Counted from when the last frame was due, so that oversleeping does not add up. A stall is forgotten.
            self._due = max(self._due + period, now - period / 2)
            if self._due > now:
                self._sleep(self._due - now)
                now = self._clock()
        # The display shows frames evenly however unevenly they began, so motion should be even too.
        owed = now - self._counted
        step = period + (owed - period) * CATCH_UP if abs(owed - period) < period / 2 else max(0.0, owed)
        self._counted += step
        return step
