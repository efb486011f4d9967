"""The kinds of file that commands write, and how an earlier file of each kind is recognised."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from game.content.atomic_files import numbered_names
from game.content.files import ContentError
from game.recording.chunks import walk

_HEAD = 4096  # bytes


@dataclass(frozen=True)
class OutputKind:
    name: str  # for messages, with its article
    recognises: Callable[[Path], bool] | None = None  # with none, no file is ever replaced
    spare_names: Callable[[Path], Iterator[Path]] | None = None  # with these, an earlier file is renamed and kept


def any_file(_: Path) -> bool:
    """Accept any file. This suits one that is kept whatever it holds, or that the command has read and now saves."""
    return True


def _beginning_with(pattern: bytes) -> Callable[[Path], bool]:
    def recognises(path: Path) -> bool:
        with path.open("rb") as file:
            return bool(re.match(pattern, file.read(_HEAD), re.DOTALL))

    return recognises


def _is_readable_recording(path: Path) -> bool:
    """Return True, or raise ContentError with the reason, as a recording that is damaged or newer must stay where it
    is.
    """
    try:
        with path.open("rb") as file:
            deque(walk(file, path), maxlen=0)
    except ContentError as error:
        raise ContentError(f"{error} It is kept. Record under another name.", "", "") from None
    return True


NEW_FILE = OutputKind("a new file")
LOG = OutputKind("a log", _beginning_with(rb'\{"tick": ?\d+, ?"event":'))
RECORDING = OutputKind("a recording", _is_readable_recording, numbered_names)
PICTURE = OutputKind("a PNG picture", _beginning_with(rb"\x89PNG\r\n"))
REPORT = OutputKind("a playtest report", _beginning_with(rb".*<title>Duckies playtest report</title>"))
PACK = OutputKind("a pack", _beginning_with(rb"PK\x03\x04"))
VIDEOS = {
    ".mp4": OutputKind("an MP4 video", _beginning_with(rb"....ftyp")),
    ".webm": OutputKind("a WebM video", _beginning_with(rb"\x1a\x45\xdf\xa3.{,64}webm")),
    ".gif": OutputKind("a GIF", _beginning_with(rb"GIF8")),
}
