"""Reads and writes a cut list, which is the document of a Film. docs/videos.md describes the format."""

import io
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import pygame
from msgspec import Meta, Struct

from game.audio.clips import FOLDER
from game.content.artwork import MAX_PIXELS, picture_size
from game.content.files import ContentError, read_bytes, read_toml, unknown
from game.content.rules import folded
from game.core.command import TICK, ticks
from game.recording.film import Clip, Key, Music, Offset, Seconds, Style, Volume, Words
from game.recording.markers import Marker, find, named
from game.recording.reader import Recording

FORMAT = 1
MAX_CLIPS = 500

_AS_WRITTEN = ("caption", "title", "source", "file", "logo")  # every other text is a name

Side = Annotated[int, Meta(ge=180, le=7680, multiple_of=2)]
S = TypeVar("S", bound=Struct)


class WrittenClip(Style, frozen=True, kw_only=True):
    source: Annotated[str, Meta(min_length=1)]
    seed: int = 0
    sloppy: bool = False
    at: Marker | None = None
    start: Offset = 0.0  # seconds from the mark, or from the start of the source
    length: Annotated[float, Meta(ge=0.05, le=86_400)]


class WrittenMusic(Struct, frozen=True, omit_defaults=True):
    track: Words = ""  # one of the game's
    file: str = ""
    start: Seconds = 0.0
    volume: Volume = 1.0
    fade_in: Seconds = 0.0
    fade_out: Seconds = 0.0


class _WrittenList(Struct, frozen=True):
    format: int = FORMAT
    size: tuple[Side, Side] | None = None
    fps: Annotated[int, Meta(ge=1, le=240)] | None = None
    music: dict[str, Any] | None = None
    defaults: dict[str, Any] = {}  # msgspec copies it
    clip: Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_CLIPS)] = ()


@dataclass(frozen=True)
class CutList:
    """Holds a cut list, checked as far as it can be before any bot has played."""

    path: Path
    clips: tuple[WrittenClip, ...]
    music: WrittenMusic | None = None
    size: tuple[int, int] | None = None
    fps: int | None = None

    def tune(self) -> Music | None:
        with blamed_on(self.path, "music"):
            return _music(self.music, self.path.parent) if self.music else None

    def file_of(self, clip: WrittenClip) -> Path:
        return self.path.parent / clip.source.replace("\\", "/")

    def name_for(self, source: Path) -> str:
        """Returns a file's path as a clip would name it."""
        try:
            return Path(os.path.relpath(source.absolute(), self.path.parent.absolute())).as_posix()
        except ValueError:  # it is on another drive
            return source.absolute().as_posix()


def as_toml(cut_list: CutList) -> bytes:
    import tomli_w

    whole = {
        "format": FORMAT,
        "size": cut_list.size,
        "fps": cut_list.fps,
        "music": cut_list.music,
        "clip": cut_list.clips,
    }
    return tomli_w.dumps(msgspec.to_builtins({name: part for name, part in whole.items() if part})).encode()


def read_cut_list(path: Path) -> CutList:
    document = {folded(key): value for key, value in read_toml(path).items()}
    if (version := document.get("format", FORMAT)) != FORMAT:
        raise ContentError(path, "format", f"is {version!r}, and this version of the game reads format {FORMAT}.")
    with blamed_on(path, ""):
        written = _read(document, _WrittenList)
        if not written.clip:
            raise ValueError("has no clips. A cut list needs a [[clip]] with a source and a length.")
    with blamed_on(path, "defaults"):
        defaults = _tidied(written.defaults, WrittenClip)
    clips = []
    for number, fields in enumerate(written.clip, 1):
        with blamed_on(path, f"clip {number}"):
            clips.append(clip := _read(defaults | _tidied(fields, WrittenClip), WrittenClip))
            if any(late.time <= early.time for early, late in pairwise(clip.keys)):
                raise ValueError("each of its keys needs a later time than the one before.")
    with blamed_on(path, "music"):
        music = None if written.music is None else _read(written.music, WrittenMusic)
    (cut_list := CutList(path, tuple(clips), music, written.size, written.fps)).tune()
    return cut_list


def reach_of(clip: WrittenClip) -> int:
    return ticks(clip.start) + math.ceil(clip.played_by(ticks(clip.length) * TICK))


def placed(clip: WrittenClip, recording: Recording, folder: Path) -> Clip:
    """Finds the clip in its recording. `folder` is the cut list's."""
    mark = find(clip.at, recording) if clip.at else 0
    start, end = mark + ticks(clip.start), mark + reach_of(clip)
    if start < 0 or end > recording.length:
        span = f"{start * TICK:.2f} s to {end * TICK:.2f} s"
        raise ValueError(f"would run from {span}, and its source runs from 0 to {recording.seconds:.2f} s.")
    if clip.focus:
        named(recording.level(recording.take_at(start)), clip.focus)
    return Clip(recording, start, ticks(clip.length), clip, logo_of(clip, folder))


def logo_of(clip: WrittenClip, folder: Path) -> bytes:
    if not (isinstance(clip.logo, str) and clip.logo):
        return b""
    data = read_bytes(path := folder / clip.logo.replace("\\", "/"))
    if not (size := picture_size(data)) or math.prod(size) > MAX_PIXELS:
        raise ValueError(f"its logo {path} is no picture, or has over {MAX_PIXELS:,} pixels. Save it again as a PNG.")
    try:
        pygame.image.load(io.BytesIO(data))
    except pygame.error as error:
        raise ValueError(f"its logo {path} cannot be read: {error}. Save it again as a PNG.") from None
    return data


def _music(written: WrittenMusic, folder: Path) -> Music:
    tracks = {file.stem: file for file in (FOLDER / "music").glob("*.ogg")}
    if bool(written.track) == bool(written.file):
        raise ValueError("needs either a track of the game's or a file of your own.")
    if written.track and written.track not in tracks:
        raise ValueError(unknown("track", written.track, tracks))
    file = tracks.get(written.track) or folder / written.file.replace("\\", "/")
    return Music(file, written.start, written.volume, written.fade_in, written.fade_out)


def _read(fields: dict[str, Any], shape: type[S]) -> S:
    try:
        return msgspec.convert(_tidied(fields, shape), shape)
    except msgspec.ValidationError as error:
        raise ValueError(f"{error}.".replace("$.", "")) from None


def _tidied(fields: Any, shape: type[Struct]) -> Any:
    """Folds the letter case of names, and refuses a misspelt one."""
    if not isinstance(fields, dict):
        return fields
    tidy = {}
    for key, value in fields.items():
        if (name := folded(key)) not in shape.__struct_fields__:
            raise ValueError(unknown("field", key, shape.__struct_fields__))
        if isinstance(value, str):
            value = value.strip() if name in _AS_WRITTEN else folded(value)
        elif name == "at":
            value = _tidied(value, Marker)
        elif name == "keys" and isinstance(value, list):
            value = [_tidied(entry, Key) for entry in value]
        tidy[name] = value
    return tidy


@contextmanager
def blamed_on(path: Path, where: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, ContentError) as error:
        raise ContentError(path, where, str(error)) from None
