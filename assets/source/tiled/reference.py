"""Writes docs/classes.md, the reference of all Tiled classes, from their declarations.

A class is described by the docstring of its Properties, and a property by the comment beside or above it.
"""

import ast
import functools
import importlib
import inspect
import itertools
from collections.abc import Iterator

import msgspec

from assets.source.tiled.classes import Member, members_of
from game.content.maps.basic_classes import MapProperties
from game.content.properties import KeyOf, Properties, RefersTo
from game.content.rules import Conditions, Effects
from game.content.tables import Tables
from game.core.paths import ASSETS
from game.kinds.registry import CLASSES, KINDS

PAGE = ASSETS.parent / "docs" / "classes.md"

_HEAD = """\
<!-- Generated from game/kinds by `python -m assets.source.tiled`. Edit the declarations, not this page. -->

# Classes

These are all the classes that an object on a [level](levels.md) can have.

- A *point* stands on the highest platform at its place. An *area* is a rectangle, ellipse, capsule or polygon. A *path*
  is a polyline.
- Any object but a `pool` may have a `when`, and is there only while those conditions hold.
- [Conditions and effects](dialogue.md#conditions-and-effects) are written as in dialogue. Part several with `;` or new
  lines. Conditions may also run on, as in `met >= 1 & pip = 0`.
- A property that takes a class, such as `door`, is an object reference.
- A table, such as `props.toml`, is in `assets/tables/`, with more rows in the folders there.
- Distances are in map pixels (px). A duck is 56 px wide, and runs at 330 px/s.
- *States* are the names that the [log](commands.md#the-log) and the sounds tables use. Related classes share a list,
  and each uses only a part of it.
"""
_FORMS = {"point": "A point.", "area": "An area.", "path": "A path."}
_PLAIN_TYPES = {"bool": "true or false", "file": "a dialogue file", "string": "text"}
_MOST_CHOICES = 16  # a longer list is left to its table


def page(tables: Tables) -> str:
    """Return the text of the page."""
    groups = _groups()
    lines = [_HEAD, "| Group | Classes |", "|---|---|"]
    lines += [f"| {group.title()} | {', '.join(map(_link, names))} |" for group, names in groups.items()]
    lines += ["", "## The map", "", _prose(MapProperties), *_table("level", MapProperties, tables)]
    for group, names in groups.items():
        lines += ["", f"## {group.title()}", "", _prose(importlib.import_module(f"game.kinds.{group}"))]
        for name in names:
            lines += _section(name, tables)
    return "\n".join(lines) + "\n"


def _groups() -> dict[str, list[str]]:
    """Return the names of the classes, by the folder of game/kinds that declares them."""
    files = sorted((ASSETS.parent / "game" / "kinds").glob("*/*.py"))
    groups: dict[str, list[str]] = {}
    for file in files:
        if file.stem in CLASSES:
            groups.setdefault(file.parent.name, []).append(file.stem)
    if strays := set(CLASSES).difference(*groups.values()):
        raise ValueError(f"Declare each of {sorted(strays)} in a file of its own name, in a folder of game/kinds.")
    return groups


def _section(name: str, tables: Tables) -> Iterator[str]:
    declaration = CLASSES[name]
    facts = [_FORMS[declaration.form]]
    if declaration.most:
        facts.append(f"A map may have {declaration.most:,}.")
    if len(states := KINDS[name].states.__members__.values()) > 1:
        facts.append(f"States: {', '.join(f'`{state}`' for state in states)}.")
    yield from ("", f"### `{name}`", "", _prose(declaration), "", " ".join(facts))
    yield from _table(name, declaration, tables)


def _table(name: str, declaration: type[Properties], tables: Tables) -> Iterator[str]:
    members = members_of(name, tables)
    fields = [field for field in declaration.declared() if field.name != "when"]
    if fields:
        yield from ("", "| Property | Takes | Default | Meaning |", "|---|---|---|---|")
    for field in fields:
        member = members[field.name]
        yield f"| `{field.name}` | {_takes(field, member)} | {_default(member)} | {_meaning(declaration, field.name)} |"


def _takes(field: msgspec.structs.FieldInfo, member: Member) -> str:
    """Describe a property's type and limits."""
    if field.type in (Conditions, Effects):
        return "conditions" if field.type is Conditions else "effects"
    choices = [choice for choice in member.choices if choice]
    for mark in getattr(field.type, "__metadata__", ()):
        if isinstance(mark, RefersTo):
            return " or ".join(map(_link, mark.kinds))
        if isinstance(mark, KeyOf) and len(choices) > _MOST_CHOICES:
            return f"a row of `{mark.table}.toml`"
    if choices:
        return ", ".join(f"`{choice}`" for choice in choices)
    about = msgspec.inspect.type_info(field.type)
    if isinstance(about, msgspec.inspect.IntType | msgspec.inspect.FloatType):
        return _range(about)
    return _PLAIN_TYPES[member.type]


def _range(about: msgspec.inspect.IntType | msgspec.inspect.FloatType) -> str:
    noun = "a whole number" if isinstance(about, msgspec.inspect.IntType) else "a number"
    if about.ge is not None and about.le is not None:
        return f"{noun}, {about.ge:,g} to {about.le:,g}"
    limits = {"above": about.gt, "at least": about.ge, "below": about.lt, "up to": about.le}
    return ", ".join([noun, *(f"{words} {limit:,g}" for words, limit in limits.items() if limit is not None)])


def _default(member: Member) -> str:
    if member.is_required:
        return "**required**"
    if member.type == "object" or member.default == "":
        return ""
    text = member.attributes(member.default)["value"]
    return f"`{text}`" if member.choices else text


def _meaning(declaration: type[Properties], name: str) -> str:
    """Return the comment on a property, from the nearest class that has one."""
    for ancestor in declaration.__mro__:
        if issubclass(ancestor, Properties) and (comment := _comments(ancestor).get(name)):
            return comment
    raise ValueError(f"{declaration.__name__}.{name} needs a comment that tells a designer what it means.")


@functools.cache
def _comments(declaration: type) -> dict[str, str]:
    """Return the comment on each field: the whole lines above it, and the end of its own."""
    lines = inspect.getsource(declaration).splitlines()
    comments = {}
    for node in ast.iter_child_nodes(ast.parse("\n".join(lines)).body[0]):
        if isinstance(node, ast.AnnAssign):
            above = itertools.takewhile(lambda line: line.lstrip().startswith("#"), reversed(lines[: node.lineno - 1]))
            around = [*reversed(list(above)), *lines[node.lineno - 1 : node.end_lineno]]
            comments[ast.unparse(node.target)] = " ".join(line.partition("  # ")[2] for line in around).strip()
    return comments


def _prose(documented: object) -> str:
    if not documented.__doc__:
        raise ValueError(f"{documented} needs a docstring that tells a designer what it does.")
    return " ".join(documented.__doc__.split())


def _link(name: str) -> str:
    return f"[`{name}`](#{name})"
