"""Tunes Python's garbage collector and the C library's allocator for a game."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def tune_memory() -> None:
    # A frame makes a few thousand tuples and drops them all, which by default sets off several collections in vain.
    gc.set_threshold(5000, 3, 3)
    # With a heap for each thread, nothing would reuse the holes that decoding sheets and music leaves: over 20 MB.
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def release_memory() -> None:
    """Collect garbage and return free memory to the system. Call it after a level, whose holes do not suit the next
    one.
    """
    gc.unfreeze()
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def freeze_loaded_objects() -> None:
    """Exempt all live objects from collection, once a level is loaded. Scanning them would stop play for several
    frames.
    """
    gc.freeze()


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
