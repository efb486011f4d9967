"""Writes files atomically: each is either all there or not touched, whenever the power goes."""

import contextlib
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_STALE = 3600  # seconds


def draft_of(path: Path, tag: str = "") -> Path:
    """Return a hidden name beside the file, with the same suffix, that no other process uses."""
    return path.with_name(f".{path.stem}.{os.getpid()}{tag}.draft{path.suffix}")


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())  # or the new name could reach the disk before the contents do
    draft.replace(path)


def store(path: Path, data: bytes) -> None:
    """Write one of the game's own files, and make its folder. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_of(path)
    try:
        draft.write_bytes(data)
        put_in_place(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def store_new(path: Path, data: bytes) -> Path:
    """Write under this name or, if it is taken, the first numbered one that is free. Raises OSError."""
    name = claim_name(path)
    try:
        store(name, data)
    except OSError:
        name.unlink()
        raise
    return name


def claim_name(path: Path) -> Path:
    """Make an empty file under this name or the first numbered one that is free, and return it. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return next(filter(_claim, itertools.chain([path], numbered_names(path))))


def lock_for(path: Path, patience: float) -> "BaseFileLock":
    """Return a lock between processes, which the system lifts if its holder dies. Any thread may release it."""
    from filelock import FileLock  # imported late, as the splash has no need of it

    return FileLock(path.with_name(f".{path.stem}.lock"), patience, thread_local=False)


def numbered_names(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{path.stem}-{number}{path.suffix}") for number in itertools.count(1))


def _claim(path: Path) -> bool:
    """Make an empty file. Of two processes that try at once, only one succeeds."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def sweep_drafts(folder: Path) -> None:
    """Remove the drafts that killed processes have left. A fresh one may still be somebody's work."""
    with contextlib.suppress(OSError):
        for draft in folder.glob(".*.draft.*"):
            if time.time() - draft.stat().st_mtime > _STALE:
                draft.unlink()
