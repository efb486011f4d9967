"""Reads a level again, in a thread, whenever one of its files is saved."""

import os
import queue
import threading
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

from game.content.level import Level
from game.content.problems import Problem
from game.content.tables import TABLES, load_tables
from game.sim.save.delta import Baseline
from game.sim.world import World

QUIET = 50  # ms without a change after which an editor is taken to have finished saving
PATIENCE = 200  # ms: the longest that a folder which never goes quiet delays a reload
IDLE = 700  # ms between looks at the files when nothing is heard, as on a network drive

Restart: TypeAlias = Callable[[Level], World]
Stamps: TypeAlias = dict[Path, tuple[int, int, int] | None]


class Examined(Protocol):
    @property
    def level(self) -> Level | None: ...

    @property
    def problems(self) -> Sequence[Problem]: ...

    @property
    def sources(self) -> Collection[Path]: ...


class Examine(Protocol):
    def __call__(self, path: Path, *, reach: bool = False) -> Examined: ...


class Edit(NamedTuple):
    path: Path
    problems: Sequence[Problem]
    is_broken: bool
    baseline: Baseline | None = None  # if there is a new version to play


class Watcher:
    def __init__(self, level: Level, examine: Examine, restart: Restart | None = None) -> None:
        self.restart = restart  # makes the world for each new version, in place of carrying the old one over
        self.playing: Baseline | None = None  # the version in play; set by whoever plays it
        self._examine = examine
        self._edits: queue.SimpleQueue[Edit | Exception] = queue.SimpleQueue()
        self._start(level)

    def follow(self, baseline: Baseline) -> None:
        self.playing = baseline
        if baseline.level.path != self._path:
            self.close()
            self.restart = None
            self._start(baseline.level)

    def next_edit(self) -> Edit | None:
        while not self._edits.empty():
            if isinstance(edit := self._edits.get(), Exception):
                raise edit
            if edit.path == self._path:
                return edit
        return None

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _start(self, level: Level) -> None:
        self._path, self._stop = level.path, threading.Event()
        self._thread = threading.Thread(target=self._run, args=[_stamps(level.sources)], name="watcher", daemon=True)
        self._thread.start()

    def _run(self, stamps: Stamps) -> None:
        try:
            self._watch(stamps)
        except Exception as error:  # for the window's thread to raise, or saving would silently do nothing
            self._edits.put(error)

    def _watch(self, stamps: Stamps) -> None:
        """Folders are watched, not files, since many editors save by renaming a new file over the old one."""
        from watchfiles import watch

        is_reach_due = True
        while not self._stop.is_set():
            folders = _folders(stamps)
            for _ in watch(
                *folders,
                watch_filter=None,
                recursive=False,
                step=QUIET,
                debounce=PATIENCE,
                rust_timeout=IDLE,
                yield_on_timeout=True,
                stop_event=self._stop,
            ):
                if (now := _stamps(stamps)) != stamps:
                    load_tables.cache_clear()
                    found = self._examine(self._path)
                    baseline = Baseline(found.level) if found.level else None
                    self._edits.put(Edit(self._path, found.problems, not baseline, baseline))
                    # As they were before the reading, so that a save made during it is not missed.
                    stamps = {path: now.get(path, stamp) for path, stamp in _stamps(found.sources).items()}
                    is_reach_due = baseline is not None
                elif is_reach_due:  # slow, and so left until the change is being played
                    found, is_reach_due = self._examine(self._path, reach=True), False
                    self._edits.put(Edit(self._path, found.problems, not found.level))
                if _folders(stamps) != folders:
                    break


def _stamps(sources: Iterable[Path]) -> Stamps:
    return {path: _stamp(path) for path in (*sources, *TABLES.rglob("*.toml"))}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _folders(paths: Iterable[Path]) -> set[Path]:
    return {folder for path in paths if os.access(folder := path.resolve().parent, os.R_OK)}
