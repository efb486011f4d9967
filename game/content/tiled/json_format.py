"""Turns Tiled's JSON maps, tilesets and templates into the elements that their XML forms would have."""

from collections.abc import Iterator
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement

Fields: TypeAlias = dict[str, Any]

_LAYER_TAGS = {"tilelayer": "layer"}
_FLAGS = ("ellipse", "capsule", "point")


def element_of(document: Fields) -> Element:
    """Raises TypeError, LookupError or AttributeError if a part has the wrong shape."""
    kind = document.get("type") or ("map" if "layers" in document else "tileset")
    if kind == "template":
        root = Element(kind)
        root.extend(_tileset(tileset) for tileset in filter(None, [document.get("tileset")]))
        root.append(_object(document["object"]))
        return root
    if kind == "tileset":
        return _tileset(document)
    root = _element(kind, document, "type")
    root.extend(map(_tileset, document.get("tilesets", ())))
    root.extend(map(_layer, document.get("layers", ())))
    return root


def _element(tag: str, fields: Fields, *left_out: str) -> Element:
    """Return an element with the plain values as its attributes, and with the custom properties."""
    plain = {name: value for name, value in fields.items() if not isinstance(value, list | dict | None)}
    attributes = {name: str(int(value) if isinstance(value, bool) else value) for name, value in plain.items()}
    element = Element(tag, {name: text for name, text in attributes.items() if name not in left_out})
    if "properties" in fields:
        SubElement(element, "properties").extend(_property("property", entry) for entry in fields["properties"])
    if "image" in plain and fields["image"]:
        parts = {"source": "image", "width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
        SubElement(element, "image", {new: attributes[old] for new, old in parts.items() if old in attributes})
    return element


def _property(tag: str, entry: Fields) -> Element:
    value = entry.get("value", "")
    element = Element(tag, name=str(entry.get("name", "")), type=str(entry.get("type", "")))
    if isinstance(value, list):
        element.extend(_property("item", item) for item in value)
    else:
        element.set("value", str(value).lower() if isinstance(value, bool) else str(value))
    return element


def _tileset(fields: Fields) -> Element:
    element = _element("tileset", fields, "type")
    if "tileoffset" in fields:
        element.append(_element("tileoffset", fields["tileoffset"]))
    for tile in fields.get("tiles", ()):
        element.append(child := _element("tile", tile))
        if "objectgroup" in tile:
            child.append(_layer(tile["objectgroup"]))
        if "animation" in tile:
            SubElement(child, "animation").extend(_element("frame", frame) for frame in tile["animation"])
    return element


def _layer(fields: Fields) -> Element:
    kind = str(fields.get("type", "objectgroup"))
    element = _element(_LAYER_TAGS.get(kind, kind), fields, "type", "data")
    element.extend(map(_layer, fields.get("layers", ())))
    element.extend(map(_object, fields.get("objects", ())))
    if kind == "tilelayer":
        encoding, compression = str(fields.get("encoding", "csv")), str(fields.get("compression", ""))
        data = SubElement(element, "data", encoding=encoding, compression=compression)
        data.text = _cells(fields.get("data", ""))
        for chunk in fields.get("chunks", ()):
            data.append(piece := _element("chunk", chunk, "data"))
            piece.text = _cells(chunk["data"])
    return element


def _cells(data: str | list[int]) -> str:
    return data if isinstance(data, str) else ",".join(map(str, data))


def _object(fields: Fields) -> Element:
    element = _element("object", fields, *_FLAGS)
    element.extend(_shapes(fields))
    return element


def _shapes(fields: Fields) -> Iterator[Element]:
    yield from (Element(flag) for flag in _FLAGS if fields.get(flag))
    for tag in fields.keys() & {"polygon", "polyline"}:
        yield Element(tag, points=" ".join(f"{corner['x']},{corner['y']}" for corner in fields[tag]))
    if "text" in fields:
        text = _element("text", fields["text"], "text")
        text.text = str(fields["text"].get("text", ""))
        yield text
