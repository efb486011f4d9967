"""The one cache of pictures, with a budget in bytes. Any thread may use it.

Put `@cached` on a function whose result depends only on its arguments, which must be hashable. The result is shared,
so copy it before changing it. The budget has three shares, so that pictures which come and go never push out those
that are slow to make: see `cached_briefly` and `cached_long`.

A hit must be cheap, as a frame has hundreds. So each function is wrapped in a `functools.cache`, its *shortcut*, and a
hit runs no Python. The shortcut is emptied every few frames. The calls that then get past it show what is still used.
"""

import functools
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np
import pygame

MB = 2**20
ENTRY_BYTES = 1024  # for the key, the bookkeeping and a result that holds no pixels

P = ParamSpec("P")
T = TypeVar("T")

_PLAIN = {int, float, str, bool, type(None)}
_lock = threading.Lock()
_counted: set[int] = set()  # the ids of the surfaces and arrays that some entry pays for


@dataclass(slots=True)
class _Entry:
    value: Any
    sizes: dict[int, int]  # by id, the bytes of the surfaces and arrays that it pays for
    empty_shortcut: Callable[[], None]
    made: int  # in this frame
    used: int


class Share:
    """A part of the budget. Over it, the least recently used entries go, but never one that is in use every frame."""

    def __init__(self, budget: int, period: int) -> None:
        """`budget` is in bytes, at a scale of 1. A shortcut is emptied every `period` frames."""
        self.bytes = 0
        self._budget = self._least_budget = budget
        self._period, self._frame = period, 0
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._shortcuts: list[Callable[[], None]] = []  # each empties one
        self._missed: set[Callable[[], None]] = set()  # those that had a miss in this frame

    def cached(self, make: Callable[P, T]) -> Callable[P, T]:
        """Keep the results of `make` in this share."""

        @functools.cache
        @functools.wraps(make)
        def shortcut(*args: Any, **kwargs: Any) -> Any:
            key = (make, args, *kwargs.items())
            with _lock:
                if entry := self._entries.get(key):
                    entry.used = self._frame
                    self._entries.move_to_end(key)
                    return entry.value
            value = make(*args, **kwargs)  # outside the lock, as it is slow and may use the cache itself
            with _lock:
                return self._add(key, value, shortcut.cache_clear)

        self._shortcuts.append(shortcut.cache_clear)
        return cast(Callable[P, T], shortcut)

    def next_frame(self, scale: float) -> None:
        """Count a frame, and make room for pictures of this scale until the next `clear`."""
        with _lock:
            self._frame += 1
            self._budget = max(self._budget, round(self._least_budget * scale**2))
            # After a miss as well, so that a new picture is known to be in use from its second frame.
            for empty in (*self._missed, *self._shortcuts[self._frame % self._period :: self._period]):
                empty()
            self._missed.clear()

    def clear(self) -> None:
        with _lock:
            for key in list(self._entries):
                self._drop(key)
            self._budget = self._least_budget

    def _add(self, key: Hashable, value: Any, empty_shortcut: Callable[[], None]) -> Any:
        if entry := self._entries.get(key):  # another thread was quicker
            return entry.value
        sizes = _uncounted_pixels(value, key)
        _counted.update(sizes)
        self.bytes += ENTRY_BYTES + sum(sizes.values())
        self._evict()
        self._entries[key] = _Entry(value, sizes, empty_shortcut, self._frame, self._frame)
        self._missed.add(empty_shortcut)
        return value

    def _evict(self) -> None:
        for _ in range(len(self._entries)):
            if self.bytes <= self._budget:
                return
            key, entry = next(iter(self._entries.items()))
            # The one frame more is for a screen that counts a frame both for itself and for the level behind it.
            if entry.used > entry.made and entry.used >= self._frame - self._period - 1:
                self._entries.move_to_end(key)
            else:
                self._drop(key)

    def _drop(self, key: Hashable) -> None:
        entry = self._entries.pop(key)
        entry.empty_shortcut()
        _counted.difference_update(entry.sizes)
        self.bytes -= ENTRY_BYTES + sum(entry.sizes.values())


def _uncounted_pixels(value: object, arguments: object) -> dict[int, int]:
    """Find the surfaces and arrays that no entry pays for yet, and return their bytes by their ids.

    The arguments count, because the key keeps them alive. Their dataclasses do not: those belong to the level.
    """
    sizes = {}
    for waiting, opens_dataclasses in (([value], True), ([arguments], False)):
        while waiting:
            item = waiting.pop()
            if type(item) in _PLAIN:
                continue
            if isinstance(item, (tuple, list)):
                waiting += item
            elif isinstance(item, pygame.Surface):
                whole = item.get_abs_parent()
                sizes[id(whole)] = whole.get_pitch() * whole.height
            elif isinstance(item, np.ndarray):
                sizes[id(item)] = item.nbytes
            elif isinstance(item, dict):
                waiting += item.values()
            elif opens_dataclasses:
                waiting += (getattr(item, name) for name in getattr(item, "__dataclass_fields__", ()))
    return {identity: size for identity, size in sizes.items() if identity not in _counted}


_SHARES = _BRIEF, _ORDINARY, _LONG = Share(16 * MB, 4), Share(64 * MB, 30), Share(180 * MB, 30)

cached = _ORDINARY.cached
"""For most pictures."""
cached_briefly = _BRIEF.cached
"""For pictures that are seldom wanted again once out of use, such as those that depend on a position."""
cached_long = _LONG.cached
"""For what is loaded ahead of need and would hold up a frame if it had to be made again, such as a sprite sheet."""


def next_frame(scale: float) -> None:
    """Call before drawing a frame. The budget grows with the square of `scale`, which is 1 at 1920x1080."""
    for share in _SHARES:
        share.next_frame(scale)


def clear_cache(*, keep_long: bool = False) -> None:
    """Forget every picture, or all but those of `cached_long`."""
    for share in _SHARES:
        if not (keep_long and share is _LONG):
            share.clear()
