"""Holds the campaign that the menus are about, which is the game's own journey or a pack, and lists its chapters."""

import functools
from pathlib import Path
from typing import NamedTuple

from game.app.credits_data import credits_data
from game.content.files import ContentError, confined_to
from game.content.findings import Findings
from game.content.maps.loading import own_journey
from game.content.own.tables import with_own_tables
from game.content.packs.manifest import Pack
from game.content.tables import Character, Tables, load_tables
from game.content.tiled.maps import read_map
from game.core.paths import user_folder
from game.ui.own_media import use_own_media

_open_pack: tuple[Pack, Tables] | None = None


class ChapterInfo(NamedTuple):
    name: str
    number: int
    title: str
    host: Character
    path: Path


def open_campaign(pack: Pack | None) -> None:
    """Turns the menus to a pack or, with None, back to the game's own journey."""
    global _open_pack
    if pack:
        with confined_to(pack.folder):
            _open_pack = pack, with_own_tables(load_tables(), pack.folder, Findings())
    elif _open_pack:
        _open_pack = None
    else:
        return
    use_own_media(campaign_tables().own)
    chapter_list.cache_clear()
    chapter_list()


def is_in_a_pack() -> bool:
    return _open_pack is not None


def campaign() -> Pack:
    return _open_pack[0] if _open_pack else own_journey()


def campaign_tables() -> Tables:
    return _open_pack[1] if _open_pack else load_tables()


def saves_folder() -> Path:
    return user_folder() / "saves" / (f"packs/{campaign().manifest.key}" if _open_pack else "")


@functools.cache
def chapter_list() -> dict[str, ChapterInfo]:
    tables, hosts = campaign_tables(), {} if _open_pack else credits_data().hosts
    usual = next((tag for tag in tables.cast if tag not in load_tables().cast), "pip")
    return {
        name: ChapterInfo(name, number, _title(path), tables.character(hosts.get(name, usual)), path)
        for number, (name, path) in enumerate(campaign().maps.items(), 1)
    }


def _title(path: Path) -> str:
    try:
        with confined_to(_open_pack[0].folder if _open_pack else None):
            return read_map(path, Findings()).properties.get("title") or path.stem.title()
    except ContentError:  # it is explained to whoever tries to play the chapter
        return path.stem.title()
