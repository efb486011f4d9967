"""Finds what the modules of a package declare, so that adding an entry is adding a file."""

import functools
import importlib
import pkgutil
from collections.abc import Iterator
from types import ModuleType
from typing import Any, TypeVar

T = TypeVar("T")


def modules_in(package: str) -> list[ModuleType]:
    found = pkgutil.iter_modules(importlib.import_module(package).__path__)
    return [importlib.import_module(f"{package}.{module.name}") for module in found]


@functools.cache
def collect(package: str, table: str) -> dict[str, Any]:
    """Merge the dictionaries named `table` in all the package's modules into one."""
    entries: dict[str, Any] = {}
    for module in modules_in(package):
        for key, entry in getattr(module, table, {}).items():
            if entries.setdefault(key, entry) is not entry:
                raise KeyError(f'{module.__name__} brings a second "{key}" to {table}')
    return dict(sorted(entries.items()))


def instances_in(package: str, of: type[T]) -> list[T]:
    """Returns each object of this class that has a name in the package's modules, once."""
    return list({id(value): value for value in _values_in(package) if isinstance(value, of)}.values())


def subclasses_in(package: str, of: type[T]) -> list[type[T]]:
    classes = (value for value in _values_in(package) if isinstance(value, type))
    return list(dict.fromkeys(each for each in classes if issubclass(each, of)))


def _values_in(package: str) -> Iterator[object]:
    for found in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        yield from vars(importlib.import_module(found.name)).copy().values()
