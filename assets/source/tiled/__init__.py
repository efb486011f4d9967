"""Makes the Tiled project in levels/ from the game's own declarations and drawing."""

from collections.abc import Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

VERSION = "1.8"  # of Tiled's formats: the oldest that has enums


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, properties: Mapping[str, Mapping[str, str]]) -> None:
    """Add each property by its name, with its other attributes."""
    if properties:
        listing = add(parent, "properties")
        for name, attributes in properties.items():
            add(listing, "property", name=name, **attributes)


def document(root: Element) -> str:
    """Lay the XML out as Tiled does it."""
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
