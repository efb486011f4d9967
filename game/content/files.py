"""Reads the files that people edit, and words the messages about what is wrong with one."""

import contextlib
import difflib
import functools
import os
import tomllib
from collections.abc import Iterable, Iterator
from contextvars import ContextVar
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TypeVar, get_origin

import msgspec

from game.content.problems import Code, Problem

MAX_BYTES = 32 * 2**20
_COMPARISONS = 100_000
_LONGEST_COMPARED = 200  # letters
_LIKENESS = 0.75  # as when two letters are swapped in a word of four
_MOST_LISTED = 30

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

_confinement: ContextVar[Path | None] = ContextVar("confinement", default=None)


class ContentError(Exception):
    """A file that cannot be used. Its text is the whole message for the user."""

    def __init__(self, file: Path | str, where: str, problem: str, code: Code = Code.BAD_VALUE) -> None:
        self.problem = Problem(str(file), where, code, problem)
        super().__init__(str(self.problem))


def unknown(what: str, name: str, known: Iterable[str], plausible: Iterable[str] | None = None) -> str:
    """Return the message for an unknown name. It suggests a near one of `plausible`, by default any, or lists
    `known`.
    """
    names = sorted(known)
    if close := nearest(name, names if plausible is None else plausible):
        return f'{what} "{name}" is unknown. Did you mean "{close}"?'
    more = f" and {len(names) - _MOST_LISTED:,} more" * (len(names) > _MOST_LISTED)
    return f'{what} "{name}" is unknown.' + (f" Choose from: {', '.join(names[:_MOST_LISTED])}{more}." if names else "")


class KnownNames:
    """Words the messages for many unknown names. Finding the nearest name is costly, so after a while it stops
    suggesting.
    """

    def __init__(self, what: str, known: Iterable[str]) -> None:
        self._what, self._known, self._spent = what, frozenset(known), 0

    def __contains__(self, name: str) -> bool:
        return name in self._known

    def nearest(self, name: str) -> str | None:
        self._spent += len(self._known)
        return nearest(name, self._known) if self._spent <= _COMPARISONS else None

    def unknown(self, name: str) -> str:
        self._spent += len(self._known)
        if self._known and self._spent <= _COMPARISONS:
            return unknown(self._what, name, self._known)
        return f'{self._what} "{name}" is unknown. Correct the name, or add one that has it.'


def nearest(name: str, known: Iterable[str], likeness: float = _LIKENESS) -> str | None:
    return _nearest(name[:_LONGEST_COMPARED], tuple(known), likeness)


@functools.lru_cache(maxsize=256)  # one slip is often pasted many times
def _nearest(name: str, known: tuple[str, ...], likeness: float) -> str | None:
    return next(iter(difflib.get_close_matches(name, known, n=1, cutoff=likeness)), None)


@contextlib.contextmanager
def confined_to(folder: Path | None) -> Iterator[None]:
    """Within the block, refuse to read, or even to look for, a file outside a pack's folder."""
    token = _confinement.set(folder)
    try:
        yield
    finally:
        _confinement.reset(token)


def may_read(path: Path) -> bool:
    if (folder := _confinement.get()) is None:
        return True
    # The text comes first, as merely looking at a network path makes Windows log in to that computer.
    tidiers = os.path.abspath, os.path.realpath
    return "\0" not in str(path) and all(Path(tidy(path)).is_relative_to(tidy(folder)) for tidy in tidiers)


def refuse_outside(path: Path) -> None:
    if not may_read(path):
        raise ContentError(path, "", "is a path that leaves the pack. Put the file in the pack, and name it there.")


def is_file(path: Path) -> bool:
    """Say whether the path is a file. Whatever a designer has typed, this raises only if it leaves their pack."""
    refuse_outside(path)
    return os.path.isfile(path)  # noqa: PTH113


def missing(path: Path) -> str:
    """Return the advice to give for a file that is not there."""
    beside: dict[str, str] = {}
    with contextlib.suppress(OSError, ValueError):
        beside = {other.name.casefold(): other.name for other in islice(path.parent.iterdir(), 200) if other != path}
    close = nearest(path.name.casefold(), beside, 0.85)
    return f'Did you mean "{beside[close]}"?' if close else "Put the file there, or correct its name."


def read_bytes(path: Path) -> bytes:
    refuse_outside(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ContentError(path, "", f"cannot be read: {error.strerror}. {missing(path)}", Code.MISSING_FILE) from None
    except ValueError:
        raise ContentError(repr(str(path)), "", "is no name that a file can have.", Code.MISSING_FILE) from None
    if len(data) > MAX_BYTES:
        raise ContentError(
            path, "", f"is larger than the limit of {MAX_BYTES // 2**20} MiB. Split it up.", Code.OVER_LIMIT
        )
    return data


def read_text(path: Path) -> str:
    return decoded(path, read_bytes(path))


def decoded(path: Path, data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ContentError(
            path, f"line {line}", "is not UTF-8 text. Save the file as UTF-8.", Code.BAD_SYNTAX
        ) from None


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, read_text(path))


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ContentError(
            path, "", f"is not valid TOML: {error}. Look for a missing quote or bracket.", Code.BAD_SYNTAX
        ) from None


def fields_of(written: object, shape: type[S]) -> S:
    """Read a TOML table as people type it, whatever its case and stray spaces. Raise ValueError with what to mend."""
    if not isinstance(written, dict):
        raise ValueError("should be a table of fields, under a line such as [name].")
    fields, tidy = {field.name: field.type for field in msgspec.structs.fields(shape)}, {}
    for key, value in written.items():
        if (name := key.strip().casefold()) not in fields:
            raise ValueError(unknown("field", name, fields))
        if name in tidy:
            raise ValueError(f'field "{name}" is given twice. Remove one.')
        is_choice = get_origin(fields[name]) is Literal
        tidy[name] = (value.strip().casefold() if is_choice else value.strip()) if isinstance(value, str) else value
    try:
        return msgspec.convert(tidy, shape, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(f"{error}.") from None


def read_table(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(read_toml(path), shape)
    except msgspec.ValidationError as error:
        raise ContentError(path, "", f"{error}.") from None
