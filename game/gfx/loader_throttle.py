"""Threads that work ahead take their turns between frames.

Each of numpy's and pymunk's calls lets another thread in, so a frame that shared the interpreter with a busy thread
would take twice as long.
"""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.core.memory import collect_young_objects

PATIENCE = 0.005  # seconds, so that the work gets done even on a machine with no time to spare

T = TypeVar("T")

_between_frames = threading.Event()
_between_frames.set()

made_on_the_spot = Counter[str]()
"""By kind, the slow things that a frame of play had to make for itself because they were not ready."""


@contextmanager
def a_frame_of_play() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        collect_young_objects()
        _between_frames.set()


def note_slow_work(kind: str) -> None:
    """Count this work, if it holds up a frame of play."""
    if threading.current_thread() is threading.main_thread() and not _between_frames.is_set():
        made_on_the_spot[kind] += 1


def in_turns(work: Iterable[T]) -> Iterator[T]:
    """Any thread but the one that draws waits for a frame of play to end before each item."""
    for item in work:
        if threading.current_thread() is not threading.main_thread():
            _between_frames.wait(PATIENCE)
        yield item
