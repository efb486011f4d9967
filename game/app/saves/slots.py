"""The three slots. Each is a file and its backup, written by another thread."""

import contextlib
import itertools
import time
from concurrent.futures import Executor
from pathlib import Path

import msgspec
from msgspec import Struct

from game.app.saves.journey import FORMAT, Journey
from game.content.files import MAX_BYTES
from game.content.storing import store, sweep_drafts
from game.words import phrase, tr

SLOTS = 3


class _Version(Struct):
    format: int


class NewerSaveError(Exception):
    pass


class Slot:
    def __init__(self, number: int, folder: Path, scribe: Executor, notices: list[tuple[str, str]]) -> None:
        self.number = number
        self.path = folder / f"slot{number}.json"
        self.backup = folder / f"slot{number}.backup.json"
        self.journey: Journey | None = None
        self.saved_at = 0.0  # seconds since the epoch
        self.lock: str | None = None  # why it can be neither played nor erased
        self._scribe = scribe
        self._notices = notices
        self._is_failing = False
        try:
            self._load()
        except NewerSaveError:
            self._lock(
                phrase("From a newer version of the game"),
                tr("{file} comes from a newer version of the game.", file=self.path),
            )
        except OSError as error:
            self._lock(
                phrase("Cannot be read"), tr("{file} cannot be read: {reason}.", file=self.path, reason=error.strerror)
            )

    def save(self, journey: Journey) -> None:
        """Returns at once."""
        self.journey, self.saved_at = journey, time.time()
        self._scribe.submit(self._write, journey)

    def erase(self) -> None:
        self.journey = None
        self._scribe.submit(self._delete)

    def _load(self) -> None:
        """A damaged file is moved out of the way only once it is known that the slot is ours to write."""
        damage: dict[Path, str] = {}
        for path in (self.path, self.backup):
            try:
                self.journey, self.saved_at = read_journey(path), path.stat().st_mtime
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
                if self.journey
                else phrase("It has no sound backup, so the slot is empty.")
            )
            kept = tr("{file}: {reason}. It has been kept as {copies}.", file=path, reason=reason, copies=asides)
            self._complain(phrase("Saved game {number} was damaged"), f"{tr(outcome)}\n{kept}")
            if self.journey:
                self._scribe.submit(self._write, self.journey)

    def _set_aside(self, path: Path) -> Path:
        names = (path.with_name(f"{path.stem}.damaged-{count}.json") for count in itertools.count(1))
        return path.rename(next(name for name in names if not name.exists()))

    def _lock(self, label: str, problem: str) -> None:
        self.journey, self.lock = None, label
        self._complain(
            phrase("Saved game {number} cannot be used"), tr("{problem} It is left as it is.", problem=problem)
        )

    def _complain(self, heading: str, text: str) -> None:
        self._notices.append((tr(heading, number=self.number), text))

    def _write(self, journey: Journey) -> None:
        """One after the other, so that at any moment at least one of the two is whole and up to date."""
        data = msgspec.json.encode(journey) + b"\n"
        try:
            store(self.path, data)
            store(self.backup, data)
            self._is_failing = False
        except OSError as error:
            if not self._is_failing:
                self._complain(
                    phrase("Saved game {number} is not being saved"),
                    tr("{file}: {reason}. The game will keep trying.", file=self.path, reason=error.strerror),
                )
            self._is_failing = True

    def _delete(self) -> None:
        try:
            for path in (self.backup, self.path):  # in this order, or the backup would stand in for the file
                with contextlib.suppress(NotADirectoryError):
                    path.unlink(missing_ok=True)
        except OSError as error:
            self._complain(phrase("Saved game {number} cannot be erased"), f"{self.path}: {error.strerror}.")


def read_journey(path: Path) -> Journey:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise msgspec.DecodeError(f"it is larger than the limit of {MAX_BYTES // 2**20} MiB")
    text = data.decode("utf-8-sig")
    if msgspec.json.decode(text, type=_Version).format > FORMAT:
        raise NewerSaveError
    return msgspec.json.decode(text, type=Journey)


def open_slots(folder: Path, scribe: Executor, notices: list[tuple[str, str]]) -> list[Slot]:
    """What the player should be told is added to `notices`, each as a heading and a text."""
    sweep_drafts(folder)
    return [Slot(number, folder, scribe, notices) for number in range(1, SLOTS + 1)]


def latest(slots: list[Slot]) -> Slot | None:
    return max((slot for slot in slots if slot.journey), key=lambda slot: slot.saved_at, default=None)
