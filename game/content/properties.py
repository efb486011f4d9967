"""How a class of map object declares its Tiled properties, and how their text becomes typed values."""

import functools
import math
import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, TypeAlias, TypeVar

import msgspec
import msgspec.inspect
from msgspec import Meta, Struct

from game.content.files import unknown
from game.content.problems import Code, FaultError
from game.content.roles import Role
from game.content.rules import Conditions, Effects, folded
from game.content.tables import Tables


@dataclass(frozen=True)
class KeyOf:
    """Marks a property as naming a row of one of the Tables."""

    table: str


@dataclass(frozen=True)
class RefersTo:
    """Marks a property as an object reference, to one of these classes. 0 is no object."""

    kinds: tuple[str, ...]


class NamesDialogue:
    """Marks a property as a dialogue file, relative to the map."""


Distance: TypeAlias = Annotated[float, Meta(ge=0, le=100_000)]
Height: TypeAlias = Annotated[float, Meta(ge=-1000, le=100_000)]  # from the water at its starting level
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=3600)]
Speed: TypeAlias = Annotated[float, Meta(ge=0, le=900)]  # px/s; a duck runs at 330
Pace: TypeAlias = Annotated[float, Meta(ge=60, le=700)]  # px/s, of something that never stands still
DialogueFile: TypeAlias = Annotated[str, NamesDialogue()]


class Properties(Struct, frozen=True, kw_only=True):
    """What every object has. Subclass it to declare a class; a field with no default must be set in Tiled."""

    form: ClassVar[Literal["point", "area", "path"]] = "point"
    most: ClassVar[int | None] = None  # on one map, for a class whose cost grows faster than its number
    is_character: ClassVar[bool] = False  # its name is a speaker tag, whose row in the cast gives its model

    when: Conditions = Conditions()

    def role(self, tables: Tables) -> Role:
        """Return what the object means for getting about. By default it is not solid, and works when a duck comes
        near.
        """
        return Role()

    @classmethod
    @functools.cache
    def declared(cls) -> tuple[msgspec.structs.FieldInfo, ...]:
        return msgspec.structs.fields(cls)


P = TypeVar("P", bound=Properties)
M = TypeVar("M")


def marked(properties: Properties, marker: type[M]) -> list[tuple[str, M]]:
    """Return the name and the mark of each property that carries this kind of mark and is set."""
    return [
        (field.name, mark)
        for field in properties.declared()
        for mark in getattr(field.type, "__metadata__", ())
        if isinstance(mark, marker) and getattr(properties, field.name)
    ]


def of_type(properties: Properties, kind: type[M]) -> list[M]:
    """Return the values of one type among the properties, such as all the Effects."""
    return [value for value in msgspec.structs.astuple(properties) if isinstance(value, kind)]


def read_properties(
    declaration: type[P], texts: Mapping[str, str | None], tables: Tables, complain: Callable[[Code, str], None]
) -> P | None:
    """Convert Tiled's texts to Properties. A wrong value is reported and left at its default, and undeclared ones are
    ignored.
    """
    values = {}
    for field in declaration.declared():
        text = texts.get(field.name, "")
        if text == "" and isinstance(field.default, str):
            text = field.default  # which may name a row that has been taken out of its table
        if text is None:
            complain(
                Code.BAD_VALUE, f'property "{field.name}" has members, or is there twice. Leave one, of a plain type.'
            )
        elif (text := text.strip()) and not (text == "0" and _is_reference(field)):
            try:
                values[field.name] = _value(field, text, tables)
            except FaultError as error:
                complain(error.code, str(error))
            except msgspec.ValidationError:
                complain(Code.BAD_VALUE, f'property "{field.name}" cannot be "{text}". {_advice(field)}')
            except ValueError as error:
                complain(Code.BAD_VALUE, f'property "{field.name}": {error}')
        elif field.required:
            complain(Code.MISSING_PROPERTY, f'property "{field.name}" is missing. Set it under Custom Properties.')
    if any(field.name not in values and not _has_a_default(field, tables) for field in declaration.declared()):
        return None
    try:
        return declaration(**values)  # type: ignore[arg-type]
    except ValueError as error:
        complain(Code.BAD_VALUE, str(error))
        return None


def _has_a_default(field: msgspec.structs.FieldInfo, tables: Tables) -> bool:
    """Say whether the field has a usable default. One that names a row which is no longer in its table is not
    usable.
    """
    marks = (mark for mark in getattr(field.type, "__metadata__", ()) if isinstance(mark, KeyOf) and field.default)
    return not field.required and all(field.default in getattr(tables, mark.table) for mark in marks)


def _is_reference(field: msgspec.structs.FieldInfo) -> bool:
    return any(isinstance(mark, RefersTo) for mark in getattr(field.type, "__metadata__", ()))


def _advice(field: msgspec.structs.FieldInfo) -> str:
    match about := msgspec.inspect.type_info(field.type):
        case msgspec.inspect.IntType() | msgspec.inspect.FloatType():
            limits = zip(
                ("above", "at least", "below", "at most"), (about.gt, about.ge, about.lt, about.le), strict=True
            )
            bounds = " and ".join(f"{words} {limit:g}" for words, limit in limits if limit is not None)
            whole = "whole " * isinstance(about, msgspec.inspect.IntType)
            return f"Write a {whole}number" + (f", {bounds}." if bounds else ".")
        case msgspec.inspect.LiteralType():
            return f"Choose from: {', '.join(map(str, about.values))}."
        case msgspec.inspect.BoolType():
            return "Write true or false."
    return "See the manual for what it takes."


def _value(field: msgspec.structs.FieldInfo, text: str, tables: Tables) -> object:
    if field.type in (Conditions, Effects):
        return field.type.from_property(text)
    for mark in getattr(field.type, "__metadata__", ()):
        if isinstance(mark, KeyOf):
            if folded(text) not in (rows := getattr(tables, mark.table)):
                raise FaultError(Code.UNKNOWN_NAME, unknown(field.name, folded(text), rows))
            return folded(text)
        if isinstance(mark, NamesDialogue):
            return posixpath.normpath(text.replace("\\", "/"))
    value = msgspec.convert(text if field.type is str else folded(text), field.type, strict=False)
    if isinstance(value, float) and not math.isfinite(value):
        raise msgspec.ValidationError
    return value
