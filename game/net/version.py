"""What two copies of the game must have in common to play together."""

import codecs
import functools
import hashlib
from collections.abc import Iterable
from pathlib import Path

import game
from game.content.maps.loading import chapters
from game.core.paths import ASSETS, LEVELS

_SHARED_CODE = ("sim/**/*.py", "net/*.py", "recording/changes.py", "command.py", "events.py", "frame.py", "moves.py")


@functools.cache
def version() -> str:
    """A digest of the rules and the protocol."""
    return _digest(Path(game.__file__).parent, _SHARED_CODE)


def levels() -> str:
    """A digest of the chapters, with their dialogue and tables."""
    maps = _digest(LEVELS, (*(f"{name}.tmx" for name in chapters()), "*.tsx"))
    return maps + _digest(ASSETS, ("dialogue/**/*.toml", "tables/**/*.toml"))


def _digest(folder: Path, patterns: Iterable[str]) -> str:
    """The same however a checkout or an editor ends its lines."""
    digest = hashlib.sha256()
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), key=Path.as_posix):
            digest.update(b"\n".join(path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()).strip())
    return digest.hexdigest()[:16]
