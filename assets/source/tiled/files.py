"""Gives the kit's text files, as they should be."""

from assets.source.tiled import classes, terrain, toys
from game.content.tables import Tables
from game.content.tiled.project import PROJECT
from game.tools.tiled_kit import OBJECT_TYPES, TEMPLATES, TERRAIN, TOYS


def kit_texts(tables: Tables) -> dict[str, str]:
    """Return the texts by their paths in levels/. Every toy must have its picture already."""
    numbered = toys.numbered(tables)
    return {
        PROJECT: classes.project(tables),
        OBJECT_TYPES: classes.object_types(tables),
        TERRAIN: terrain.tileset(tables),
        TOYS: toys.tileset(numbered, tables),
        **{f"{TEMPLATES}/{name}.tx": text for name, text in toys.templates(numbered, tables)},
    }
