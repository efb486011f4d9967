"""Lists the chapters in order, as the menus name them."""

import functools
from typing import NamedTuple

from game.app.credits_data import credits_data
from game.content.files import ContentError
from game.content.findings import Findings
from game.content.maps.loading import chapters, find_level
from game.content.tables import Character, load_tables
from game.content.tiled.maps import read_map


class ChapterInfo(NamedTuple):
    name: str
    number: int
    title: str
    host: Character


@functools.cache
def chapter_list() -> dict[str, ChapterInfo]:
    tables, hosts = load_tables(), credits_data().hosts
    return {
        name: ChapterInfo(name, number, _title(name), tables.character(hosts.get(name, "pip")))
        for number, name in enumerate(chapters(), 1)
    }


def _title(name: str) -> str:
    try:
        return read_map(find_level(name), Findings()).properties.get("title") or name.title()
    except ContentError:  # it is explained to whoever tries to play the chapter
        return name.title()
