"""Keeps a queue that a network fills and 60 Hz play empties as short as it can be without running dry."""

from collections import deque

from game.core.command import ticks

_MEMORY = ticks(4)
_FAR_BEHIND = ticks(0.35)


class JitterBuffer:
    """Shrinks the queue, which grows by itself: each tick that finds it empty leaves one more in it later."""

    def __init__(self, keep: int) -> None:
        self._keep = keep
        self._depths: deque[int] = deque(maxlen=_MEMORY)

    def spare(self, depth: int) -> int:
        """Call once a tick with the queue's length. Returns how many may be taken beyond the usual one."""
        self._depths.append(depth)
        if depth > _FAR_BEHIND:
            return depth - _FAR_BEHIND // 2
        return int(len(self._depths) > _MEMORY // 4 and min(self._depths) > self._keep + 1)

    def shrunk(self, by: int) -> None:
        self._depths = deque((depth - by for depth in self._depths), _MEMORY)
