"""Packs and unpacks a recording: a signature, then chunks that each stand alone, so that a file may end anywhere."""

import struct
import zlib
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeVar

import msgspec

from game.content.files import MAX_BYTES, ContentError

FORMAT = 2
SUFFIX = ".duckrec"
PLAYTEST_SUFFIX = ".duckplay"  # a zip of one tester's recordings

_MAGIC = b"\x89DUCKIES\r\n"  # the first byte and the line end give away a transfer as text
_VERSION = struct.Struct("<H")
_LABEL = struct.Struct("<BHI")  # kind, how many ticks it shows, size
_CHECK = struct.Struct("<I")  # CRC-32 of the label and the body

SIGNATURE = _MAGIC + _VERSION.pack(FORMAT)

T = TypeVar("T")


class ChunkKind(IntEnum):
    TAKE = 1
    LEAD_IN = 2
    STRETCH = 3
    NOTE = 4
    END = 5


class ChunkHeader(NamedTuple):
    kind: int
    ticks: int
    offset: int


def pack(kind: ChunkKind, content: object, ticks: int = 0) -> bytes:
    """Raises OverflowError for what no reader would unpack."""
    if len(raw := msgspec.msgpack.encode(content)) > MAX_BYTES:
        raise OverflowError(f"the level is too large: a part of a recording holds {MAX_BYTES // 2**20} MiB")
    body = zlib.compress(raw, 4)
    label = _LABEL.pack(kind, ticks, len(body))
    return label + _CHECK.pack(zlib.crc32(body, zlib.crc32(label))) + body


ENDING = pack(ChunkKind.END, None)


def is_recording(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(_MAGIC)) == _MAGIC
    except OSError:
        return False


def read_format(file: BinaryIO, path: Path) -> int:
    """Returns the format of a recording that this version can read."""
    file.seek(0)
    signature = file.read(len(SIGNATURE))
    if len(signature) < len(SIGNATURE) or not signature.startswith(_MAGIC):
        raise ContentError(path, "", "is not a Duckies recording." if signature else "is empty.")
    version: int = _VERSION.unpack(signature[len(_MAGIC) :])[0]
    if not 1 <= version <= FORMAT:
        problem = f"is a recording in format {version}, and this version of the game reads formats up to {FORMAT}."
        raise ContentError(path, "", problem + (" It needs a newer one." if version > FORMAT else ""))
    return version


def walk(file: BinaryIO, path: Path) -> Iterator[ChunkHeader]:
    """Yields every whole chunk.

    They simply stop where a file was cut short, but a fault in a finished file is damage.
    """
    read_format(file, path)
    offset = len(SIGNATURE)
    while found := _read(file, offset):
        chunk, body = found
        yield chunk
        if chunk.kind == ChunkKind.END:
            return
        offset += _LABEL.size + _CHECK.size + len(body)
    file.seek(max(0, file.seek(0, 2) - len(ENDING)))
    if file.read(_LABEL.size) == ENDING[: _LABEL.size]:
        raise damaged(path, offset, "its checksum is wrong")


def unpack(file: BinaryIO, path: Path, offset: int, shape: type[T]) -> T:
    if not (found := _read(file, offset)):
        raise damaged(path, offset, "it changed while it was being read")
    try:
        if len(raw := zlib.decompressobj().decompress(found[1], MAX_BYTES + 1)) > MAX_BYTES:
            raise damaged(path, offset, f"it unpacks to more than the limit of {MAX_BYTES // 2**20} MiB")
        return msgspec.msgpack.decode(raw, type=shape)
    except (zlib.error, ValueError, TypeError, RecursionError) as error:
        raise damaged(path, offset, str(error)) from None


def damaged(path: Path, offset: int, reason: str) -> ContentError:
    return ContentError(path, f"byte {offset}", f"the recording is damaged: {reason[:200]}.")


def _read(file: BinaryIO, offset: int) -> tuple[ChunkHeader, bytes] | None:
    file.seek(offset)
    label, check = file.read(_LABEL.size), file.read(_CHECK.size)
    if len(check) < _CHECK.size:
        return None
    kind, ticks, size = _LABEL.unpack(label)
    body = file.read(min(size, MAX_BYTES))
    is_whole = len(body) == size and check == _CHECK.pack(zlib.crc32(body, zlib.crc32(label)))
    return (ChunkHeader(kind, ticks, offset), body) if is_whole else None
