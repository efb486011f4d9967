"""Turns the game's typed data as plain data keyed by name, and back into whatever its types have since become."""

import dataclasses
import functools
import os
import typing
from enum import Enum
from pathlib import Path, PurePath
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union

import msgspec
import numpy as np
import shapely.errors
import shapely.geometry
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from game.content.level import MapObject
from game.content.properties import Properties
from game.kinds.registry import CLASSES

# What plain data of the wrong shape raises, on its way back into types.
MISFITS = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    shapely.errors.ShapelyError,
)


def plain(value: object) -> Any:
    return msgspec.to_builtins(value, builtin_types=(bytes,), enc_hook=_plain_other)


def _plain_other(value: object) -> object:
    match value:
        case BaseGeometry():
            return shapely.geometry.mapping(value)
        case PurePath():
            return value.name  # its folders are the player's own business
        case np.generic():
            return value.item()
    raise TypeError(f"a recording cannot hold a {type(value).__name__}")


def revive(data: Any, shape: Any, today: Any = None) -> Any:
    """Returns `data` as a `shape`, or raises one of MISFITS.

    A field that has since gone is dropped, and so is an event of a kind that has gone. A field that has since come
    takes its value from `today`, else its default, else the blank of its type.
    """
    if today is None and not _is_opaque(shape):
        try:
            return msgspec.convert(data, shape)
        except msgspec.ValidationError:
            pass
    outer, inner = typing.get_origin(shape) or shape, typing.get_args(shape)
    if outer in (Union, UnionType):
        return revive(data, _member_for(data, inner), today)
    if outer is Annotated and _is_opaque(shape):
        return revive(data, inner[0], today)
    if outer is dict:
        key, value = inner
        return {revive(name, key): revive(row, value, (today or {}).get(name)) for name, row in data.items()}
    if outer is tuple and inner[-1] is not ...:
        return tuple(revive(item, part) for item, part in zip(data, inner, strict=True))
    if outer in (tuple, list, set, frozenset):
        return outer(revive(item, inner[0]) for item in data if not _is_extinct(item, inner[0]))
    if _is_record(outer) and isinstance(data, dict):
        return _record(data, outer, today)
    if _is_a(outer, BaseGeometry):
        return shapely.geometry.shape(data)
    if _is_a(outer, PurePath):
        return Path(os.devnull, PurePath(data).name)  # it has its name, and can never be opened
    return msgspec.convert(data, shape)


def _record(data: dict[str, Any], shape: type, today: Any) -> Any:
    values = {}
    for name, (part, is_required) in _fields(shape).items():
        if shape is MapObject and name == "properties":
            part = CLASSES.get(data["kind"], Properties)
        if name in data:
            values[name] = revive(data[name], part, getattr(today, name, None))
        elif hasattr(today, name):
            values[name] = getattr(today, name)
        elif is_required:
            values[name] = _blank(part)
    return shape(**values)


def _blank(shape: Any) -> Any:
    outer, inner = typing.get_origin(shape) or shape, typing.get_args(shape)
    if outer in (Union, UnionType, Annotated):
        return None if NoneType in inner else _blank(inner[0])
    if outer is Literal:
        return inner[0]
    if outer is tuple and inner[-1] is not ...:
        return tuple(map(_blank, inner))
    if _is_a(outer, Enum):
        return next(iter(outer))
    return _record({}, outer, None) if _is_record(outer) else outer()


def _member_for(data: Any, members: tuple[Any, ...]) -> Any:
    if data is None and NoneType in members:
        return NoneType
    fitting = [member for member in members if member is not NoneType and not _has_other_tag(data, member)]
    if not fitting:
        raise ValueError(f"{data!r} is of no known kind")
    return fitting[0]


def _is_extinct(data: Any, shape: Any) -> bool:
    members = typing.get_args(shape) if isinstance(shape, UnionType) else (shape,)
    return all(_has_other_tag(data, member) for member in members)


def _has_other_tag(data: Any, shape: Any) -> bool:
    if not (_is_a(shape, Struct) and isinstance(data, dict) and (config := shape.__struct_config__).tag):
        return False
    return bool(data.get(config.tag_field) != config.tag)


@functools.cache
def _fields(shape: Any) -> dict[str, tuple[Any, bool]]:
    """Returns each field's type, and whether it lacks a default."""
    if issubclass(shape, Struct):
        return {field.name: (field.type, field.required) for field in msgspec.structs.fields(shape)}
    hints, none = typing.get_type_hints(shape), dataclasses.MISSING
    return {
        field.name: (hints[field.name], field.default is none and field.default_factory is none)
        for field in dataclasses.fields(shape)
        if field.init
    }


@functools.cache
def _is_opaque(shape: Any) -> bool:
    """Tells whether there is a type somewhere in it that msgspec does not know."""
    outer = typing.get_origin(shape) or shape
    parts = [part for part, _ in _fields(outer).values()] if _is_record(outer) else typing.get_args(shape)
    return _is_a(outer, BaseGeometry) or _is_a(outer, PurePath) or any(map(_is_opaque, parts))


def _is_record(shape: Any) -> bool:
    return isinstance(shape, type) and (issubclass(shape, Struct) or dataclasses.is_dataclass(shape))


def _is_a(shape: Any, base: type) -> bool:
    return isinstance(shape, type) and issubclass(shape, base)
