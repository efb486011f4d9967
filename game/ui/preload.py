"""Loads pictures in another thread before they are needed, since decoding a sheet takes longer than a frame."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec

P = ParamSpec("P")

_WORKER = ThreadPoolExecutor(1, "hud")


def ahead(make: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """Call a cached function in the background. It must render no text, since fonts belong to one thread.

    Nothing waits for the result: whoever needs it sooner makes it, and meets any error, for themselves.
    """
    _WORKER.submit(make, *args, **kwargs)


def wait_for_all() -> None:
    _WORKER.submit(int).result()
