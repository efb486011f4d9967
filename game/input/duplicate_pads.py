"""Finds the second copy of a pad that the system reports twice, as it may under Steam Input or DS4Windows.

Nothing in the two copies' names or ids ties them together. They are known by their presses, which come in pairs.
"""

from collections.abc import Collection
from dataclasses import dataclass

from game.input.bindings import PAD_BUTTONS
from game.input.pad import Pad

WINDOW = 0.05  # seconds by which a copy may lag


@dataclass
class _RecentPress:
    pad: Pad
    source: str
    silent: set[Pad]  # the other pads that have not repeated it
    age: float = 0.0


class DuplicatePads:
    def __init__(self) -> None:
        self.copies: dict[Pad, Pad] = {}  # each with the pad that it repeats
        self._recent: list[_RecentPress] = []
        self._distinct: set[frozenset[Pad]] = set()

    def hear(self, pad: Pad, source: str, pads: Collection[Pad]) -> Pad | None:
        """Note a press. Returns the pad that has just made the same one, unless the two have ever differed."""
        original = None
        for heard in self._recent:
            overlaps = heard.source == source and (not heard.age or heard.pad.is_down(source))
            if overlaps and pad in heard.silent and {heard.pad, pad} not in self._distinct:
                heard.silent.remove(pad)
                original = heard.pad
        if original is None:
            self._recent.append(_RecentPress(pad, source, set(pads) - {pad}))
        return original

    def update(self, dt: float) -> list[Pad]:
        """Return the pads that were taken for duplicates, and have now made a press of their own."""
        for heard in self._recent:
            # Sticks and triggers prove nothing, as each copy may have its own dead zone.
            if heard.age > WINDOW and heard.source in PAD_BUTTONS.values():
                self._distinct |= {frozenset({heard.pad, other}) for other in heard.silent}
        self._recent = [heard for heard in self._recent if heard.age <= WINDOW]
        for heard in self._recent:
            heard.age += dt
        freed = [copy for copy, original in self.copies.items() if {copy, original} in self._distinct]
        for copy in freed:
            del self.copies[copy]
        return freed

    def forget(self, pad: Pad) -> None:
        """Forget a pad that has been unplugged. Its duplicate, if that is still there, is freed by the next update."""
        self.copies.pop(pad, None)
        self._recent = [heard for heard in self._recent if heard.pad is not pad]
        self._distinct = {pair for pair in self._distinct if pad not in pair}
        self._distinct |= {frozenset({pad, copy}) for copy, original in self.copies.items() if original is pad}
