"""Opens a .duckpack, which may come from a stranger."""

import atexit
import contextlib
import functools
import os
import re
import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from game.content.files import MAX_BYTES, ContentError, decoded, is_file, missing
from game.content.packs.manifest import MANIFEST, SUFFIX, Manifest, Pack, parse_manifest, read_pack
from game.content.problems import Code
from game.core.paths import user_folder

MAX_FILES = 2000
MAX_PACK_BYTES = 128 * 2**20
MAX_MANIFEST_BYTES = 2**16
_ENTRY = b"PK\x01\x02"  # begins each entry of a zip's list of files
_MOST_LISTED = 4 * 2**20  # bytes that the list may take
_LITTER = re.compile(r"(^|/)(__MACOSX|\.DS_Store|Thumbs\.db)(/|$)")
# What some system would take for another place or a device.
_BAD_PART = re.compile(
    r'|.*[. ]|.*[\x00-\x1f<>:"|?*].*|(con|prn|aux|nul|com\d|lpt\d)(\..*)?', re.IGNORECASE | re.DOTALL
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def is_archive(path: Path) -> bool:
    return path.suffix.casefold() == SUFFIX


def is_pack(path: Path) -> bool:
    return is_archive(path) or path.name.casefold() == MANIFEST or is_file(path / MANIFEST)


def open_pack(path: Path) -> Pack:
    """Open a pack's folder, or its file, which is unpacked into a folder that lasts as long as this process."""
    if not is_file(path) and is_file(path / MANIFEST):
        return read_pack(path)
    if not is_archive(path):
        return read_pack(path.parent)
    with opened(path) as archive:
        status = path.stat()
        archive.manifest()
    return read_pack(_unpacked(path.absolute(), status.st_mtime_ns, status.st_size))


class Archive:
    """A zip whose names and stated sizes have been found safe."""

    def __init__(self, path: Path, zipped: zipfile.ZipFile, most_bytes: int) -> None:
        self._path, self._zipped = path, zipped
        entries = [it for it in zipped.infolist() if not it.is_dir() and not _LITTER.search(it.filename)]
        if len(entries) > MAX_FILES:
            raise ContentError(path, "", f"is past the limit of {MAX_FILES:,} files.", Code.OVER_LIMIT)
        if sum(entry.file_size for entry in entries) > most_bytes:
            raise ContentError(path, "", f"unpacks past the limit of {most_bytes // 2**20} MiB.", Code.OVER_LIMIT)
        self.entries = {self._safe_name(entry): entry for entry in entries}
        if len({name.casefold() for name in self.entries}) < len(entries):
            raise ContentError(path, "", "has two files of one name.")
        tops = {name.partition("/")[0] for name in self.entries}
        if len(tops) == 1 and f"{(top := tops.pop())}/{MANIFEST}" in self.entries:  # the folder itself was zipped
            self.entries = {name.removeprefix(f"{top}/"): entry for name, entry in self.entries.items()}

    def read(self, name: str, most: int = MAX_BYTES) -> bytes:
        if not (entry := self.entries.get(name)):
            raise ContentError(self._path, "", f"has no {name}.", Code.MISSING_FILE)
        if entry.file_size > most:
            raise ContentError(self._path, name, f"is larger than the limit of {most:,} bytes.", Code.OVER_LIMIT)
        with self._zipped.open(entry) as file:
            return file.read(most + 1)

    def manifest(self) -> Manifest:
        path = self._path / MANIFEST
        return parse_manifest(path, decoded(path, self.read(MANIFEST, MAX_MANIFEST_BYTES)))

    def unpack(self, folder: Path) -> None:
        for name, entry in self.entries.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with self._zipped.open(entry) as source, (folder / name).open("wb") as target:
                shutil.copyfileobj(source, target)

    def _safe_name(self, entry: zipfile.ZipInfo) -> str:
        parts = (name := entry.filename.replace("\\", "/").removeprefix("./")).split("/")
        where = repr(name[:200])
        if ".." in parts or not parts[0] or ":" in parts[0]:
            raise ContentError(self._path, where, "is a path that leaves the pack.")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise ContentError(self._path, where, "is a link, which could lead out of the pack.")
        if len(name) > 180 or any(map(_BAD_PART.fullmatch, parts)):
            raise ContentError(self._path, where, "is a name that not every computer can store. Rename the file.")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or entry.flag_bits & 1:
            raise ContentError(self._path, where, "is encrypted, or not packed with Deflate.", Code.UNSUPPORTED)
        return name


@contextlib.contextmanager
def opened(path: Path, most_bytes: int = MAX_PACK_BYTES) -> Iterator[Archive]:
    """Open a zip from a stranger. Whatever goes wrong with it in the block is raised as a ContentError."""
    if not is_file(path):
        raise ContentError(path, "", f"is missing. {missing(path)}", Code.MISSING_FILE)
    try:
        with path.open("rb") as file:
            if (size := file.seek(0, os.SEEK_END)) > most_bytes + _MOST_LISTED:
                raise ContentError(path, "", f"is past the limit of {most_bytes // 2**20} MiB.", Code.OVER_LIMIT)
            file.seek(max(0, size - _MOST_LISTED))
            if file.read().count(_ENTRY) > 4 * MAX_FILES:  # zipfile would take long to list a million
                raise ContentError(path, "", f"is past the limit of {MAX_FILES:,} files.", Code.OVER_LIMIT)
            with zipfile.ZipFile(file) as zipped:
                yield Archive(path, zipped, most_bytes)
    except _DAMAGE as error:
        raise ContentError(path, "", f"is damaged: {error}. Ask for it again.", Code.BAD_SYNTAX) from None
    except OSError as error:
        raise ContentError(path, "", f"cannot be unpacked: {error.strerror}.") from None


def packs_folder() -> Path:
    return user_folder() / "packs"


def installed_catalogues() -> list[Path]:
    """Return the names of the catalogues in the installed packs."""
    names = list(packs_folder().glob("*/languages/*.[pP][oO]"))
    for path in filter(is_archive, packs_folder().glob("[!.]*")):
        with contextlib.suppress(ContentError), opened(path) as archive:
            names += [Path(name) for name in archive.entries if re.fullmatch(r"languages/[\w-]+\.[pP][oO]", name)]
    return names


def passing_folder() -> Path:
    """Return an empty folder that is removed when this process ends."""
    folder = tempfile.mkdtemp(prefix="duckies-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


@functools.cache
def _unpacked(path: Path, *_version: int) -> Path:
    with opened(path) as archive:
        archive.unpack(folder := passing_folder() / path.name)
    return folder
