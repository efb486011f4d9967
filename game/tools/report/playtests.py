"""Unpacks the file that a tester has sent back."""

import hashlib
from pathlib import Path

from game.content.files import ContentError
from game.content.packs.archive import opened
from game.recording.chunks import SUFFIX

MAX_PLAYTEST_BYTES = 2**30


def unpacked_runs(playtest: Path, folder: Path) -> list[Path]:
    """Put a playtest's recordings in a folder of their own, where the report's replay commands can find them."""
    with opened(playtest, MAX_PLAYTEST_BYTES) as archive:
        archive.entries = {name: entry for name, entry in archive.entries.items() if name.endswith(SUFFIX)}
        if not archive.entries:
            raise ContentError(playtest, "", "has no recordings in it.")
        with playtest.open("rb") as file:
            place = folder / f"{playtest.stem}-{hashlib.file_digest(file, 'sha256').hexdigest()[:8]}"
        archive.unpack(place)
        return [place / name for name in archive.entries]
