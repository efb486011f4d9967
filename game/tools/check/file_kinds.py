"""Tells what kind of file a path is, by its name and, where that does not settle it, by how it begins."""

import re
from enum import Enum, auto
from pathlib import Path

from game.content.files import ContentError, read_text
from game.content.level import BOT_SUFFIXES
from game.content.own.tables import table_files
from game.content.packs.archive import is_archive
from game.content.packs.manifest import MANIFEST
from game.tools.check.tables import SHAPES


class InputKind(Enum):
    MAP = auto()
    TILESET = auto()
    TEMPLATE = auto()
    CONVERSATION = auto()
    ROUTE = auto()
    TABLE = auto()
    OWN_TABLE = auto()
    PACK = auto()
    JOURNEY = auto()
    CUT_LIST = auto()
    CATALOGUE = auto()
    OTHER_TOML = auto()
    OTHER = auto()


_BY_SUFFIX = {
    **dict.fromkeys((".tmx", ".tmj"), InputKind.MAP),
    **dict.fromkeys((".tsx", ".tsj"), InputKind.TILESET),
    **dict.fromkeys((".tx", ".tj"), InputKind.TEMPLATE),
    **dict.fromkeys((".po", ".pot"), InputKind.CATALOGUE),
}
_HAS_NODES = re.compile(r"^[ \t]*\[?[ \t]*[\"']?nodes\b", re.MULTILINE | re.IGNORECASE)
_HAS_CLIPS = re.compile(r"^[ \t]*(\[\[?[ \t]*[\"']?clips?\b|clip[ \t]*=)", re.MULTILINE | re.IGNORECASE)
_OF_A_MAP = re.compile(rb'<map\s|"tilewidth"')
_OPENING = 2**16  # bytes


def kind_of(path: Path) -> InputKind:
    """Return the file's kind. TOML that cannot be read is taken for what its name says, or else for a conversation."""
    name, suffix = path.name.casefold(), path.suffix.casefold()
    if is_archive(path):
        return InputKind.PACK
    if suffix != ".toml":
        return _BY_SUFFIX.get(suffix) or (InputKind.MAP if _holds_a_map(path) else InputKind.OTHER)
    if name.endswith(BOT_SUFFIXES):
        return InputKind.ROUTE
    try:
        text: str | None = read_text(path)
    except ContentError:
        text = None
    if text and _HAS_NODES.search(text):
        return InputKind.CONVERSATION
    if text and _HAS_CLIPS.search(text):
        return InputKind.CUT_LIST
    if name == MANIFEST:
        return InputKind.PACK
    if (whole := path.absolute()) in table_files(whole.parent.parent).values():
        return InputKind.OWN_TABLE
    if path.stem.casefold() in SHAPES:
        return InputKind.TABLE
    if name == "journey.toml":
        return InputKind.JOURNEY
    return InputKind.CONVERSATION if text is None else InputKind.OTHER_TOML


def _holds_a_map(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(_OF_A_MAP.search(file.read(_OPENING)))
    except OSError:
        return True  # the map's reader says why it cannot be read
