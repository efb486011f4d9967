"""Queues the guest's Commands on the host. Each is played once, in order, one a tick."""

from collections import deque

from game.core.command import AT_REST, Command, ticks
from game.net.sync.jitter_buffer import JitterBuffer

_COASTS_FOR = ticks(0.25)  # with no Command, before the duck's stick is let go
_MOST_WAITING = ticks(5)


class CommandQueue:
    def __init__(self) -> None:
        self.heard = 0
        self._waiting: deque[Command] = deque()
        self._buffer = JitterBuffer(keep=1)
        self._last = AT_REST
        self._starved = 0

    @property
    def played(self) -> int:
        return self.heard - len(self._waiting)

    def add(self, first: int, commands: list[Command]) -> None:
        """Raises ValueError if they leave a gap, or come faster than any game could play them."""
        if first > self.heard or len(self._waiting) > _MOST_WAITING:
            raise ValueError("these Commands cannot be the next")
        fresh = commands[self.heard - first :]
        self._waiting += fresh
        self.heard += len(fresh)

    def next(self) -> Command:
        """Returns the next Command.

        A late one is waited for, with the pad as it was. To catch up, only those that press nothing are skipped.
        """
        waiting = self._waiting
        for _ in range(self._buffer.spare(len(waiting))):
            if waiting[0].buttons == self._last.buttons:
                waiting.popleft()
                self._buffer.shrunk(1)
        self._starved = 0 if waiting else self._starved + 1
        if waiting:
            self._last = waiting.popleft()
        return self._last if self._starved < _COASTS_FOR else Command(buttons=self._last.buttons)
