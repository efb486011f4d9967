"""Suits Python's and the C library's handling of memory to a game."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8


def tune_memory() -> None:
    # A frame makes a few thousand tuples and drops them all, which by default sets off several collections in vain.
    gc.set_threshold(5000, 3, 3)
    # With a heap for each thread, nothing would reuse the holes that decoding sheets and music leaves: over 20 MB.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
