"""Finds the levels whose variables a conversation meets."""

import contextlib
import functools
import html
import os
import re
from collections.abc import Collection
from itertools import islice
from pathlib import Path

from game.content.files import ContentError, read_text
from game.content.level import Level
from game.core.paths import LEVELS
from game.tools.check.inherited_variables import maps_before, stamp_of, story_of

_MOST_MAPS = 100  # looked at in one folder
_FOLDERS_UP = 3
_NAMED = re.compile(r"""value=(?:"([^"]*\.toml)\s*"|'([^']*\.toml)\s*')""", re.IGNORECASE)


def identity(path: Path) -> str:
    return os.path.realpath(path)


def levels_around(files: Collection[Path], known: Level | None = None) -> list[Level]:
    """Return the maps nearby that name one of these files, and all the maps that lead to those."""
    wanted = {identity(file) for file in files}
    above = {folder for file in wanted for folder in Path(file).parents[:_FOLDERS_UP]}
    folders = sorted({LEVELS, *above, *(folder / "levels" for folder in above)})
    nearby = (path for folder in folders for path in sorted(islice(folder.glob("*.tmx"), _MOST_MAPS)))
    homes = [path.resolve() for path in nearby if wanted & _named_by(path, stamp_of(path))]
    homes += [known.path.resolve()] if known else []
    paths = dict.fromkeys([*homes, *(earlier.resolve() for home in homes for earlier in maps_before(home))])
    return list(filter(None, (known if known and path == homes[-1] else _level(path) for path in paths)))


@functools.lru_cache(maxsize=1024)
def _named_by(path: Path, stamp: object) -> frozenset[str]:
    """Return the dialogue files that a map names. It searches the text, as loading every map nearby would take far
    longer.
    """
    with contextlib.suppress(ContentError, ValueError):
        names = {html.unescape("".join(found)).strip().replace("\\", "/") for found in _NAMED.findall(read_text(path))}
        return frozenset(identity(path.parent / name) for name in names)
    return frozenset()


def _level(path: Path) -> Level | None:
    return story.level if (story := story_of(path)) else None
