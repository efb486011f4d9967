"""A small level that works, to be changed into one's own."""

import os
from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.tools.files.output import Output
from game.tools.files.output_kinds import NEW_FILE

_MAP, _DIALOGUE = (Path(__file__).with_name(name) for name in ("starter.tmx", "starter.toml"))


def map_path(name: str) -> Path:
    """Return the path of the map to write. A folder gets a level.tmx, and any other name gets the suffix that it
    lacks.
    """
    if os.path.isdir(name) or name.endswith(("/", os.sep)) or not Path(name).name:  # noqa: PTH112  the method can raise
        return Path(name, "level.tmx")
    return Path(name if name.casefold().endswith(".tmx") else f"{name}.tmx")


def starter_files(path: Path) -> dict[Output, bytes]:
    """Return the starter map and its one conversation. Neither may replace a file."""
    dialogue = path.with_name(f"{path.stem}-dylan.toml")
    text = _MAP.read_text(encoding="utf-8").replace(quoteattr(_DIALOGUE.name), quoteattr(dialogue.name))
    files = {path: text.encode(), dialogue: _DIALOGUE.read_bytes()}
    return {Output(file, NEW_FILE, makes_folder=True): data for file, data in files.items()}
