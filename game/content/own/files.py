"""Gathers the picture and sound files of one level, within the limits."""

import hashlib
import io
import math
from pathlib import Path

from game.content.artwork import MAX_PIXELS, picture_size
from game.content.files import ContentError, read_bytes
from game.content.findings import Findings
from game.content.problems import Code
from game.content.tables.media import MAX_MEDIA_BYTES, MAX_SECONDS, OWN

SOUND_SUFFIXES = (".ogg", ".wav", ".flac", ".mp3")
_FASTEST = 96_000  # Hz


def names_a_sound(text: str) -> bool:
    return text.strip().casefold().endswith(SOUND_SUFFIXES)


def file_in(folder: Path, name: str) -> Path:
    return folder / name.strip().replace("\\", "/")


def sound_seconds(data: bytes) -> float:
    """Return how long a sound file says it is. Raise ValueError if the game does not play it."""
    import soundfile

    try:
        about = soundfile.info(io.BytesIO(data))
    except soundfile.SoundFileError:
        raise ValueError("is no sound, or is damaged. Save it again as Ogg Vorbis, WAV, FLAC or MP3.") from None
    if not 0 < about.duration <= MAX_SECONDS or about.channels > 2 or about.samplerate > _FASTEST:
        raise ValueError(f"is empty, or past the limit of {MAX_SECONDS} s, two channels or {_FASTEST:,} Hz.")
    return float(about.duration)


class MediaFiles:
    def __init__(self, findings: Findings, files: dict[str, bytes] | None = None) -> None:
        self.files = dict(files or {})
        self._findings = findings
        self._bytes, self._pixels = sum(map(len, self.files.values())), 0

    def picture(self, path: Path) -> tuple[str, tuple[int, int]]:
        """Return a picture's key and its size."""
        if not (size := picture_size(data := self._read(path))):
            raise ContentError(path, "", "is no picture, or is damaged. Save it again as a PNG.")
        count, key = len(self.files), self.keep(path, data)
        self._pixels += math.prod(size) * (len(self.files) > count)
        if self._pixels > MAX_PIXELS:
            problem = f"takes the tables' pictures past the limit of {MAX_PIXELS:,} pixels. Shrink it."
            raise ContentError(path, "", problem, Code.OVER_LIMIT)
        return key, size

    def sound(self, path: Path) -> tuple[str, float]:
        """Return a sound's key and its seconds."""
        try:
            seconds = sound_seconds(data := self._read(path))
        except ValueError as error:
            raise ContentError(path, "", str(error)) from None
        return self.keep(path, data), seconds

    def keep(self, path: Path, data: bytes) -> str:
        if (key := OWN + hashlib.sha256(data).hexdigest()[:16]) not in self.files:
            self.count(path, len(data))
            self.files[key] = data
        return key

    def count(self, path: Path, size: int) -> None:
        self._bytes += size
        if self._bytes > MAX_MEDIA_BYTES:
            limit = f"{MAX_MEDIA_BYTES // 2**20} MiB"
            problem = f"takes the level's sprites, sounds and translations past the limit of {limit}. Shrink it."
            raise ContentError(path, "", problem, Code.OVER_LIMIT)

    def _read(self, path: Path) -> bytes:
        self._findings.sources[path] = None
        return read_bytes(path)
