"""Reads and writes the three slots.

Each is a file and its backup, written by another thread and only under the slot's lock.
"""

import contextlib
import itertools
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from pathlib import Path

import msgspec
from msgspec import Struct

from game.app.saves.format_1 import upgraded_save
from game.app.saves.format_2 import with_prizes
from game.app.saves.save_game import FORMAT, SaveGame
from game.content.atomic_files import lock_for, store, store_new, sweep_drafts
from game.content.files import MAX_BYTES
from game.core.i18n import phrase, tr

SLOTS = 3

_UPGRADES = upgraded_save, with_prizes  # from format 1, and from format 2
_PATIENCE = 0.2  # seconds to wait for the lock, which another copy may hold just to read the slot


class _Version(Struct):
    format: int


class NewerSaveError(Exception):
    pass


class Slot:
    """Keeps one saved game. Claim it before play, as another copy of the game may be using it or have saved in it."""

    def __init__(self, number: int, folder: Path, writer: Executor, notices: list[tuple[str, str]]) -> None:
        self.number = number
        self.path = folder / f"slot{number}.json"
        self.backup = folder / f"slot{number}.backup.json"
        self.saved_game: SaveGame | None = None
        self.saved_at = 0.0  # seconds since the epoch
        self.obstacle: str | None = None  # why it can be neither played nor erased
        self.is_in_use = False  # by another copy of the game
        self._writer = writer
        self._notices = notices
        self._lock = lock_for(self.path, _PATIENCE)
        self._pending: Future[None] | None = None  # the last job handed to the writer thread
        self._on_disk: bytes | None = None  # the file as this copy last read or wrote it
        self._side_file: Path | None = None  # takes the saves once something else has written to the slot
        self._is_claimed = False
        self._is_failing = False
        self.refresh()

    def refresh(self) -> None:
        """Reads the slot again, unless this copy's own saved game is the newest."""
        if not self._is_claimed and (not self._pending or self._pending.done()):
            self._read_locked()
            self._unlock()

    def claim(self) -> bool:
        """Locks the slot and reads it again. If it cannot be had, the player is told."""
        if not self._is_claimed:
            if self._pending:
                self._pending.result()
            self._read_locked(is_for_play=True)
            self._is_claimed = not self.obstacle
            if self.is_in_use:
                text = phrase("Another copy of the game has it open. Leave it there first, or choose another slot.")
                self._complain(phrase("Saved game {number} is in use"), tr(text))
            if self.obstacle:
                self._unlock()
        return self._is_claimed

    def release(self) -> None:
        """Lets other copies have the slot, once all that was saved has been written."""
        if self._is_claimed:
            self._is_claimed = False
            self._submit(self._finish, self.saved_game)

    def save(self, saved_game: SaveGame) -> None:
        """Hands the saved game to the writer thread, and returns at once."""
        self.saved_game, self.saved_at, self._is_claimed = saved_game, time.time(), True
        self._submit(self._write, saved_game)

    def erase(self) -> None:
        """Erases the saved game that the player has been shown, and no later one."""
        shown = self.saved_game
        if not self.claim():
            return
        if self.saved_game and msgspec.json.encode(self.saved_game) != msgspec.json.encode(shown):
            text = phrase("Another copy of the game has just saved in it. Look at it again before you erase it.")
            self._complain(phrase("Saved game {number} was not erased"), tr(text))
        else:
            self.saved_game = None
            self._submit(self._delete)
        self.release()

    def _submit(self, job: Callable[..., None], *arguments: object) -> None:
        self._pending = self._writer.submit(job, *arguments)

    def _read_locked(self, *, is_for_play: bool = False) -> None:
        before, self.obstacle, self.is_in_use = self.obstacle, None, False
        try:
            if is_for_play or self.path.exists() or self.backup.exists():  # a look at an empty slot makes no file
                self._take_lock()
        except TimeoutError:
            self.saved_game, self.obstacle, self.is_in_use = None, phrase("Open in another copy of the game"), True
            with contextlib.suppress(OSError):
                self.saved_at = self.path.stat().st_mtime
            return
        except OSError:
            pass  # a folder that cannot be written can still be played from, and the first save says what is wrong
        if self._is_failing:  # the saved game in memory is newer than the file
            return
        try:
            self._load()
            return
        except NewerSaveError:
            self.obstacle = phrase("From a newer version of the game")
            problem = tr("{file} comes from a newer version of the game.", file=self.path)
        except OSError as error:
            self.obstacle = phrase("Cannot be read")
            problem = tr("{file} cannot be read: {reason}.", file=self.path, reason=error.strerror)
        self.saved_game = None
        if is_for_play or self.obstacle != before:
            text = tr("{problem} It is left as it is.", problem=problem)
            self._complain(phrase("Saved game {number} cannot be used"), text)

    def _take_lock(self) -> None:
        if not self._lock.is_locked:
            self._lock.acquire()

    def _unlock(self) -> None:
        self._lock.release(force=True)

    def _load(self) -> None:
        """A damaged file is moved out of the way only once it is known that the slot is ours to write."""
        damage: dict[Path, str] = {}
        self.saved_game = self._side_file = None
        for path in (self.path, self.backup):
            try:
                self.saved_game, self.saved_at = read_save(path), path.stat().st_mtime
                break
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                damage[path] = str(error)
        if damage:
            asides = ", ".join(self._set_aside(path).name for path in damage)
            path, reason = next(iter(damage.items()))
            outcome = (
                phrase("Its backup is used instead.")
                if self.saved_game
                else phrase("It has no sound backup, so the slot is empty.")
            )
            kept = tr("{file}: {reason}. It has been kept as {copies}.", file=path, reason=reason, copies=asides)
            self._complain(phrase("Saved game {number} was damaged"), f"{tr(outcome)}\n{kept}")
        self._on_disk = _contents(self.path)
        if damage and self.saved_game:
            self._write(self.saved_game)

    def _set_aside(self, path: Path) -> Path:
        names = (path.with_name(f"{path.stem}.damaged-{count}.json") for count in itertools.count(1))
        return path.rename(next(name for name in names if not name.exists()))

    def _complain(self, heading: str, text: str) -> None:
        self._notices.append((tr(heading, number=self.number), text))

    def _write(self, saved_game: SaveGame) -> None:
        """Writes the file and then its backup, so that at any moment at least one is whole and up to date."""
        data = msgspec.json.encode(saved_game) + b"\n"
        try:
            if self._side_file:
                store(self._side_file, data)
            elif self._is_ours():
                store(self.path, data)
                self._on_disk = data
                store(self.backup, data)
            else:
                self._side_file = store_new(self.path.with_name(f"{self.path.stem}.unsaved.json"), data)
                text = tr("That save is left as it is, and this game is saved as {file}.", file=self._side_file)
                self._complain(phrase("Something else has saved in slot {number}"), text)
            self._is_failing = False
        except OSError as error:
            if not self._is_failing:
                self._complain(
                    phrase("Saved game {number} is not being saved"),
                    tr("{file}: {reason}. The game will keep trying.", file=self.path, reason=error.strerror),
                )
            self._is_failing = True

    def _is_ours(self) -> bool:
        """Tells whether the file is as this copy left it.

        A program that takes no lock, such as a tool that syncs folders, may have put another save there.
        """
        try:
            self._take_lock()
        except TimeoutError:
            return False
        except OSError:
            pass  # some network drives have no locks, and the write will tell if the folder itself is at fault
        return _contents(self.path) in (None, self._on_disk)

    def _finish(self, saved_game: SaveGame | None) -> None:
        if saved_game and self._is_failing:
            self._write(saved_game)
        self._unlock()

    def _delete(self) -> None:
        self._is_failing = False
        try:
            for path in (self.backup, self.path):  # in this order, or the backup would stand in for the file
                with contextlib.suppress(NotADirectoryError):
                    path.unlink(missing_ok=True)
        except OSError as error:
            self._complain(phrase("Saved game {number} cannot be erased"), f"{self.path}: {error.strerror}.")


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_save(path: Path) -> SaveGame:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise msgspec.DecodeError(f"it is larger than the limit of {MAX_BYTES // 2**20} MiB")
    text = data.decode("utf-8-sig")
    if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
        raise NewerSaveError
    if 1 <= version < FORMAT:
        save = msgspec.json.decode(text)
        for upgrade in _UPGRADES[version - 1 :]:
            save = upgrade(save)
        text = msgspec.json.encode(save).decode()
    return msgspec.json.decode(text, type=SaveGame)


def open_slots(folder: Path, writer: Executor, notices: list[tuple[str, str]]) -> list[Slot]:
    """Opens the three slots. What the player should be told is added to `notices`, each as a heading and a text."""
    sweep_drafts(folder)
    return [Slot(number, folder, writer, notices) for number in range(1, SLOTS + 1)]


def latest(slots: list[Slot]) -> Slot | None:
    return max(
        (slot for slot in slots if slot.saved_game or slot.is_in_use), key=lambda slot: slot.saved_at, default=None
    )
