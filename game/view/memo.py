"""Pictures that are made once and kept, but no longer than the level that wanted them."""

import functools
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_FORGETTERS: list[Callable[[], None]] = []


def memo(most: int) -> "Callable[[Callable[..., T]], functools._lru_cache_wrapper[T]]":
    """Keep the latest `most` results of a function of a module."""

    def decorate(make: Callable[..., T]) -> "functools._lru_cache_wrapper[T]":
        kept = functools.lru_cache(most)(make)
        _FORGETTERS.append(kept.cache_clear)
        return kept

    return decorate


def forget_pictures() -> None:
    for forget in _FORGETTERS:
        forget()
