"""Limits on a map's objects. Past them, play would cost far more than the map's size suggests."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.content.level import MapObject
from game.content.properties import Properties
from game.content.tables import Tables

LONGEST_PATH, ALL_PATHS = 500_000, 10_000_000  # px
MOST_IN_A_HEAP, HEAP_SIDE = 300, 256  # things that drift, in a square of this many px: each pair of them collides


def excesses(objects: Iterable[MapObject[Properties]], tables: Tables) -> Iterator[tuple[int, str]]:
    """Yield the id of each object that takes the map past a limit, with what to tell the designer."""
    kinds, heaps, drawn = Counter[str](), Counter[tuple[float, float]](), 0.0
    for placed in objects:
        about, kind = placed.properties, placed.kind
        kinds[kind] += 1
        if about.most is not None and kinds[kind] == about.most + 1:
            yield placed.id, f"takes the map past the limit of {about.most:,} of class {kind}. Remove some."
        if about.form == "path":
            if (length := placed.outline.length) > LONGEST_PATH:
                yield placed.id, f"is {length:,.0f} px long, and the limit is {LONGEST_PATH:,}. Shorten it."
            elif drawn <= ALL_PATHS < (drawn := drawn + length):
                yield placed.id, f"takes the map's paths past the limit of {ALL_PATHS:,} px in all. Remove some."
        if about.role(tables).drifts:
            heaps[square := (placed.x // HEAP_SIDE, placed.y // HEAP_SIDE)] += 1
            if heaps[square] == MOST_IN_A_HEAP + 1:
                limit = f"{MOST_IN_A_HEAP} things afloat in one square of {HEAP_SIDE} px"
                yield placed.id, f"is in a heap past the limit of {limit}. Spread them out."
