"""Finds what the modules of a package declare, so that adding an entry is adding a file."""

import importlib
import pkgutil
from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


def instances_in(package: str, of: type[T]) -> list[T]:
    """Returns each object of this class that has a name in the package's modules, once."""
    return list({id(value): value for value in _values_in(package) if isinstance(value, of)}.values())


def subclasses_in(package: str, of: type[T]) -> list[type[T]]:
    classes = (value for value in _values_in(package) if isinstance(value, type))
    return list(dict.fromkeys(each for each in classes if issubclass(each, of)))


def _values_in(package: str) -> Iterator[object]:
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        yield from vars(importlib.import_module(found.name)).copy().values()
