"""Digests what two copies of the game must have in common to play together."""

import codecs
import functools
import hashlib
from collections.abc import Iterable
from pathlib import Path

from game.content.maps.loading import chapters
from game.core.paths import ASSETS, LEVELS
from game.net.messages import FromGuest, FromHost, Hello
from game.net.sync.ticks import Tick
from game.recording.type_digest import digest_of, rules_digest

# Raise it when messages keep their types but are packed or answered in another way.
PROTOCOL_VERSION = 1


@functools.cache
def version() -> str:
    """Digests the rules and the protocol, from their stated versions and their declared types."""
    return digest_of(Hello, FromGuest, FromHost, Tick, salt=f"{PROTOCOL_VERSION} {rules_digest()}")


def levels() -> str:
    """Digests the chapters, with their dialogue and tables."""
    maps = _digest(LEVELS, (*(f"{name}.tmx" for name in chapters()), "*.tsx"))
    return maps + _digest(ASSETS, ("dialogue/**/*.toml", "tables/**/*.toml"))


def _digest(folder: Path, patterns: Iterable[str]) -> str:
    """Digests files in a way that does not depend on how a checkout or an editor ends their lines."""
    digest = hashlib.sha256()
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), key=Path.as_posix):
            digest.update(b"\n".join(path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()).strip())
    return digest.hexdigest()[:16]
