"""Checks that the pictures which the tables' rows need have been baked."""

import functools
from collections.abc import Container, Iterator

import msgspec

from game.content.level import Level
from game.content.properties import KeyOf, marked
from game.content.tables import Character, FishRow, FloatModel, GameRow, Prompt, PropModel
from game.content.tables.finds import PrizeRow
from game.core.paths import ASSETS


@functools.cache
def baked_pictures() -> frozenset[str]:
    return frozenset(msgspec.json.decode((ASSETS / "art" / "index.json").read_bytes(), type=dict[str, msgspec.Raw]))


def missing_pictures(key: str, row: object, own: Container[str] = ()) -> Iterator[str]:
    """Yield a message for each picture that the row needs and that is not baked."""
    for picture in _pictures(key, row):
        if picture not in baked_pictures() and picture not in own:
            yield f'its picture "{picture}" is not baked. Bake it as docs/art.md says, or remove the row.'


def rows_shown(level: Level) -> Iterator[tuple[str, str, object]]:
    """Yield the table, key and row of all that the level may show. Any fish can be caught in any level."""
    tables, objects = level.tables, level.objects.values()
    named = {(mark.table, getattr(o.properties, name)) for o in objects for name, mark in marked(o.properties, KeyOf)}
    speakers = {o.name for o in objects if o.properties.is_character}.union(
        *(graph.speakers for graph in level.graphs.values())
    )
    for table, key in sorted({*named, *(("cast", tag) for tag in speakers), *(("fish", key) for key in tables.fish)}):
        if isinstance(rows := getattr(tables, table), dict) and key in rows:
            yield table, key, rows[key]


def _pictures(key: str, row: object) -> tuple[str, ...]:
    match row:
        case Character(model=model):
            return f"portrait/{model}", f"{model}/talk"
        case Prompt(picture=picture):
            return (f"flipbook/{picture}",)
        case FishRow():
            return f"fish/{key}", f"album/{key}"
        case PrizeRow():
            return f"wear/{key}", f"prize/{key}"
        case FloatModel():
            return (f"float/{key}",)
        case GameRow(picture=picture):
            return (picture,)
        case PropModel():
            return (f"prop/{key}",)
    return ()
