"""Reads Tiled's XML and JSON files within the limits, and the numbers and custom properties in them."""

import posixpath
from collections import Counter
from pathlib import Path
from typing import TypeAlias
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import msgspec

from game.content.files import MAX_BYTES, ContentError, decoded, read_bytes
from game.content.problems import Code, FaultError
from game.content.rules import folded
from game.content.tiled import MAX_OBJECTS
from game.content.tiled.json_format import element_of

MAX_DEPTH = 100
MAX_LAYERS = 1000
MAX_PROPERTIES = 1000  # on one object
_MAX_ELEMENTS = 2_500_000  # two full layers in the XML encoding
_FARTHEST = 1e6

Values: TypeAlias = dict[str, str | None]  # by folded name. None means that the property has members, or is there twice


class Documents:
    """Reads a map and the files that it names, which share one limit on their size."""

    def __init__(self, sources: dict[Path, None]) -> None:
        self._sources, self._bytes, self._elements = sources, 0, 0

    def read(self, path: Path, tag: str) -> Element:
        self._sources[path] = None
        data = read_bytes(path)
        self._bytes += len(data)
        if self._bytes > 2 * MAX_BYTES:
            problem = f"takes the map and its files past the limit of {2 * MAX_BYTES // 2**20} MiB. Split the level up."
            raise ContentError(path, "", problem, Code.OVER_LIMIT)
        if data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            self._count(path, data.count(b"{"))
            root = _from_json(path, data, tag)
        else:
            self._count(path, data.count(b"<") - data.count(b"</"))
            root = self._from_xml(path, data, tag)
        if root.tag != tag:
            problem = f"holds a <{root.tag}>, not a Tiled {tag}. Choose another file."
            raise ContentError(path, "line 1", problem, Code.BAD_SYNTAX)
        return root

    def _count(self, path: Path, elements: int) -> None:
        self._elements += elements
        if self._elements > _MAX_ELEMENTS:
            problem = f"is past the limit of {_MAX_ELEMENTS:,} XML elements. Set Tile Layer Format to CSV."
            raise ContentError(path, "", problem, Code.OVER_LIMIT)

    def _from_xml(self, path: Path, data: bytes, tag: str) -> Element:
        parser = expat.ParserCreate()
        try:
            return self._parsed(parser, data)
        except FaultError as error:
            raise ContentError(path, f"line {parser.CurrentLineNumber}", str(error), error.code) from None
        except (expat.ExpatError, LookupError, ValueError) as error:
            problem = f"is not a Tiled {tag} file: {error}. Mend that line, or go back to an earlier copy."
            raise ContentError(path, "", problem, Code.BAD_SYNTAX) from None

    def _parsed(self, parser: expat.XMLParserType, data: bytes) -> Element:
        """Parse the XML, and count along the way, so that a file is refused as soon as it passes a limit."""
        builder, depth, objects, layers = TreeBuilder(), 0, 0, 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth, objects, layers
            depth += 1
            if tag == "object" and (objects := objects + 1) > MAX_OBJECTS:
                raise _past(f"has too many objects: the limit is {MAX_OBJECTS:,}. Split the level up.")
            if tag in ("layer", "group", "imagelayer") and (layers := layers + 1) > MAX_LAYERS:
                raise _past(f"has too many layers: the limit is {MAX_LAYERS:,}. Merge some.")
            if depth > MAX_DEPTH:
                raise _past(f"nests too deeply: the limit is {MAX_DEPTH} levels. Ungroup some layers.")
            builder.start(tag, attributes)

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(tag)

        def refuse_declarations(*_: object) -> None:
            raise FaultError(
                Code.UNSUPPORTED, "declares XML entities or defaults, which Tiled never does. Take them out."
            )

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
        parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declarations
        parser.Parse(data, True)
        return builder.close()


def _from_json(path: Path, data: bytes, tag: str) -> Element:
    # Every object has a rotation or a template, and counting those is far quicker than parsing a huge file.
    if max(data.count(b'"rotation"'), data.count(b'"template"')) > MAX_OBJECTS:
        raise ContentError(
            path, "", f"has too many objects: the limit is {MAX_OBJECTS:,}. Split the level up.", Code.OVER_LIMIT
        )
    try:
        root = element_of(msgspec.json.decode(decoded(path, data)))
    except (msgspec.DecodeError, TypeError, LookupError, AttributeError, RecursionError) as error:
        problem = f"is not a Tiled {tag} file: {error}. Go back to an earlier copy."
        raise ContentError(path, "", problem, Code.BAD_SYNTAX) from None
    counts = Counter(element.tag for element in root.iter())
    if counts["object"] > MAX_OBJECTS or counts["layer"] + counts["group"] + counts["imagelayer"] > MAX_LAYERS:
        problem = f"is past the limit of {MAX_OBJECTS:,} objects or {MAX_LAYERS:,} layers. Split the level up."
        raise ContentError(path, "", problem, Code.OVER_LIMIT)
    return root


def _past(message: str) -> FaultError:
    return FaultError(Code.OVER_LIMIT, message)


def number(element: Element, attribute: str, default: float = 0.0) -> float:
    text = element.get(attribute)
    return default if text is None else finite(text, attribute)


def whole(text: str, what: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 16):
        raise ValueError(f'{what} is "{text[:40]}", which is not a whole number. Set it in Tiled, and save again.')
    return int(text)


def finite(text: str, what: str) -> float:
    try:
        if abs(value := float(text)) <= _FARTHEST:
            return value
    except ValueError:
        pass
    raise ValueError(f'{what} is "{text[:40]}". Set it in Tiled to a number within ±{_FARTHEST:,.0f}.')


def class_of(element: Element) -> str:
    """Return the element's class. Tiled 1.9 alone writes it as `class` on an object or a tile, and others as `type`."""
    return folded(element.get("type") or element.get("class") or "")


def named_file(folder: str, name: str) -> str:
    """Join a file's name to the folder that it is relative to, and normalise the path."""
    return posixpath.normpath(posixpath.join(folder, name.strip().replace("\\", "/")))


def properties_of(element: Element, folder: str = "") -> Values:
    """Return the element's custom properties. `folder` is that of the element's file, relative to the map's."""
    entries = element.findall("properties/property")
    if len(entries) > MAX_PROPERTIES:
        raise _past(f"has {len(entries):,} properties, and the limit is {MAX_PROPERTIES:,}. Remove some.")
    values: Values = {}
    for entry in entries:
        name, value = folded(entry.get("name", "")), _value_of(entry, folder)
        if values.setdefault(name, value) != value:
            values[name] = None
    return values


def _value_of(entry: Element, folder: str) -> str | None:
    if entry.get("type") == "list":
        items = [_value_of(item, folder) for item in entry.iterfind("item")]
        return None if None in items else "\n".join(filter(None, items))
    return typed(entry.get("type", ""), entry.get("value", entry.text or ""), folder)


def typed(kind: str, text: str, folder: str) -> str | None:
    if kind == "class":
        return None
    if kind == "file":
        return named_file(folder, text) if text.strip() not in ("", ".") else ""
    if kind == "color" and len(text) == len("#aarrggbb"):
        return f"#{text[3:]}"
    return text
