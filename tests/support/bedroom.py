"""A small map in which Dozer sleeps."""

import tempfile
from pathlib import Path

from game.sim.registry import open_level
from game.sim.world import World
from tests.support.tub import (
    Tub,
    a,
    map_from,
    properties_xml,
    tub_from,
)


def with_a_line(kind, start, end, properties, picture, **legend):
    """A tiny map with one polyline, L, from `start` to `end`."""
    text, letters = map_from(picture, **legend)
    points = f'<polyline points="{start[0]},{start[1]} {end[0]},{end[1]}"/>'
    line = f'<object id="99" type="{kind}" x="0" y="0">{properties_xml(properties)}{points}</object>'
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tub.tmx")
        path.write_text(text.replace("</objectgroup>", line + "</objectgroup>"), encoding="utf-8")
        return Tub(World(open_level(str(path))), letters | {"L": (99, [])})


def bedroom(**properties):
    return tub_from(
        """
        2 . . . . . . . . . . . . .
        . . . . . . Z . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . . . . . . . . . .
        . . . . . 1 . . . . . . . .
        T T T T T T T T T T T T T T
        T T T T T T T T T T T T T T
        """,
        Z=a("sleeper", do="+woken", **properties),
        T=a("platform", look="towel", top=14),
    )


def is_woken(tub):
    return "woken" in tub.frame.variables
