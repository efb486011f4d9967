"""Keeps the guest's own splashes and quacks, which play when predicted, from playing again when the host sends them."""

from game.core.events import Bumped, Event, Landed, Pounded, Quacked, SprayChanged, StateChanged

FORESEEN = (StateChanged, SprayChanged, Landed, Bumped, Pounded, Quacked)

_SLACK = 12  # Commands by which the host's may be earlier or later


class EventDedup:
    def __init__(self) -> None:
        self._awaited: list[tuple[int, object]] = []

    def is_news(self, event: Event, command: int) -> bool:
        """Tells whether a predicted event is new.

        A correction can put a landing off by a tick, and so predict it twice.
        """
        if isinstance(event, Landed | Bumped | Pounded) and self._find(event, command) is not None:
            return False
        self._awaited.append((command, _gist(event)))
        return True

    def is_echo(self, event: Event, command: int) -> bool:
        """Tells whether an event from the host has already been played as a prediction."""
        if (index := self._find(event, command)) is not None:
            del self._awaited[index]
        return index is not None

    def forget_before(self, command: int) -> None:
        self._awaited = [(when, gist) for when, gist in self._awaited if when >= command - _SLACK]

    def _find(self, event: Event, command: int) -> int | None:
        near = (index for index, (when, _) in enumerate(self._awaited) if abs(when - command) <= _SLACK)
        return next((index for index in near if self._awaited[index][1] == _gist(event)), None)


def _gist(event: Event) -> object:
    return event if isinstance(event, StateChanged | SprayChanged) else type(event)
