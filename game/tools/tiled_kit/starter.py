"""A small level that works, to be changed into one's own."""

import json
import os
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.content.packs.manifest import MANIFEST
from game.core.paths import EXAMPLES
from game.tools.files.output import Output
from game.tools.files.output_kinds import NEW_FILE

_MAP, _DIALOGUE = (Path(__file__).with_name(name) for name in ("starter.tmx", "starter.toml"))
_PACK = """format = 1
title = {title}
author = ""
# picture = "art/cover.png"
levels = [{level}]  # in the order of play
"""
_CAST = """# Characters of your own, each under the name of its npc on the map.
# Files are named from the folder of pack.toml.
#
# [inky]
# name = "Captain Inky"
# colour = "#8a5cf0"
# picture = "art/inky.png"  # or a stock look, such as look = "barnaby"
"""


def map_path(name: str) -> Path:
    """Return the path of the map to write. A folder gets a level.tmx, and any other name gets the suffix that it
    lacks.
    """
    if os.path.isdir(name) or name.endswith(("/", os.sep)) or not Path(name).name:  # noqa: PTH112  the method can raise
        return Path(name, "level.tmx")
    return Path(name if name.casefold().endswith(".tmx") else f"{name}.tmx")


def example_files(folder: Path) -> dict[Output, bytes]:
    example = EXAMPLES / "regatta"
    copies = {folder / file.relative_to(example): file for file in sorted(example.rglob("*.*"))}
    return {Output(path, NEW_FILE, makes_folder=True): file.read_bytes() for path, file in copies.items()}


def pack_files(path: Path) -> dict[Output, bytes]:
    """Return a pack.toml that lists the map, and a cast to add to. Neither may replace a file."""
    title = path.absolute().parent.name.replace("_", " ").replace("-", " ").title()[:80].strip() or "A New Pack"
    title, level = (json.dumps(text, ensure_ascii=False) for text in (title, path.name))
    files = {MANIFEST: _PACK.format(title=title, level=level), "tables/cast.toml": _CAST}
    return {Output(path.parent / name, NEW_FILE, makes_folder=True): text.encode() for name, text in files.items()}


def starter_files(path: Path) -> dict[Output, bytes]:
    """Return the starter map and its one conversation. Neither may replace a file."""
    dialogue = path.with_name(f"{path.stem}-dylan.toml")
    text = _MAP.read_text(encoding="utf-8").replace(quoteattr(_DIALOGUE.name), quoteattr(dialogue.name))
    files = {path: text.encode(), dialogue: _DIALOGUE.read_bytes()}
    return {Output(file, NEW_FILE, makes_folder=True): data for file, data in files.items()}
