"""Keeps one campaign's playtest in the user folder: who is testing, and their runs."""

import hashlib
import re
import time
import zipfile
from contextlib import suppress
from pathlib import Path

from game.app.saves.chapters import campaign
from game.content.atomic_files import draft_of, put_in_place, store, store_new
from game.content.files import ContentError, read_text
from game.core.paths import user_folder
from game.recording.chunks import ENDING, PLAYTEST_SUFFIX, SUFFIX
from game.recording.recorder import Recorder

LONGEST_NAME = 30


class Playtest:
    """Is that of the open campaign, so that a designer is sent no play but that of their own pack."""

    def __init__(self) -> None:
        self._key = campaign().manifest.key
        self._folder = user_folder() / "playtests" / self._key
        self.tester = ""  # empty while the mode is off
        with suppress(ContentError):
            self.tester = read_text(self._folder / "tester.txt").strip()[:LONGEST_NAME]

    def switch(self, tester: str) -> None:
        """Switches the mode on under this name or, with none, off. Raises OSError."""
        store(self._folder / "tester.txt", tester.encode())
        self.tester = tester

    @property
    def runs(self) -> list[Path]:
        return sorted(run for run in self._runs_folder.glob(f"[!.]*{SUFFIX}") if run.stat().st_size)

    def recorder(self) -> Recorder:
        """Returns a recorder for one more run. Raises OSError."""
        path = store_new(self._runs_folder / f"{time.strftime('%Y%m%d-%H%M%S')}{SUFFIX}", b"")
        return Recorder(path, open_file=lambda: path.open("wb"), tester=self.tester)

    def write(self, under_way: Path | None = None) -> Path:
        """Writes all this tester's runs as one new file, and returns it. Raises OSError.

        The run that is `under_way` is given an ending there, or it would pass for one that a crash cut short.
        """
        name = f"{self._key.rpartition('-')[0] or 'pack'}-{_plain(self.tester)}{PLAYTEST_SUFFIX}"
        path = store_new(self._folder.parent / name, b"")
        try:
            with zipfile.ZipFile(draft := draft_of(path), "w") as zipped:
                for run in self.runs:
                    zipped.writestr(zipfile.ZipInfo(run.name), run.read_bytes() + ENDING * (run == under_way))
            put_in_place(draft, path)
        except OSError:
            path.unlink()
            draft_of(path).unlink(missing_ok=True)
            raise
        return path

    @property
    def _runs_folder(self) -> Path:
        return self._folder / f"{_plain(self.tester)}-{hashlib.sha256(self.tester.casefold().encode()).hexdigest()[:6]}"


def _plain(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", name.casefold())) or "tester"
