"""Tunes Python's garbage collector and the C library's allocator for a game."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8
_YOUNG, _MIDDLE, _OLD = 5000, 3, 3  # the collector's thresholds
_NEVER = 2**30


def tune_memory() -> None:
    # A frame makes a few thousand tuples and drops them all, which by default sets off several collections in vain.
    gc.set_threshold(_YOUNG, _MIDDLE, _OLD)
    # With a heap for each thread, nothing would reuse the holes that decoding sheets and music leaves: over 20 MB.
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def release_memory() -> None:
    """Collect garbage and return free memory to the system. Call it after a level, whose holes do not suit the next
    one.
    """
    gc.set_threshold(_YOUNG, _MIDDLE, _OLD)
    gc.unfreeze()
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def freeze_loaded_objects() -> None:
    """Exempt old objects from collection until `release_memory`, once a level is loaded. Scanning them, or the cache
    that fills in play, would stop it for several frames.
    """
    gc.freeze()
    gc.set_threshold(_YOUNG, _MIDDLE, _NEVER)


def collect_young_objects() -> None:
    """Call after each frame. A full cache frees as much as it makes, so the collector would not run by itself until
    there was too much to scan in one frame.
    """
    gc.collect(1)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
