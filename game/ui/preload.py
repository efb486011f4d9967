"""Work done before it is needed. Decoding a sheet takes longer than a frame, so another thread does it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec

P = ParamSpec("P")

_WORKER = ThreadPoolExecutor(1, "hud")


def ahead(make: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """Call a cached function that sets no type, since fonts belong to one thread.

    Nothing waits for the result: whoever needs it sooner makes it, and meets any error, for themselves.
    """
    _WORKER.submit(make, *args, **kwargs)


def wait_for_all() -> None:
    _WORKER.submit(int).result()
