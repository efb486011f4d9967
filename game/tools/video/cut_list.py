"""Reads a cut list from TOML into a Film. docs/videos.md describes the format."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.audio.clips import FOLDER
from game.content.files import ContentError, read_toml, unknown
from game.content.maps.loading import chapters
from game.content.rules import folded
from game.core.command import TICK, ticks
from game.recording.film import Clip, Film, Key, Music, Offset, Seconds, Style, Volume, Words
from game.recording.reader import Recording
from game.tools.video.marks import Marker, find, named
from game.tools.video.music import check_tune
from game.tools.video.sources import Sources, is_level

FORMAT = 1
MAX_CLIPS = 500

_AS_WRITTEN = ("caption", "title", "source", "file")  # every other text is a name

Side = Annotated[int, Meta(ge=180, le=7680, multiple_of=2)]
S = TypeVar("S", bound=Struct)


class _WrittenClip(Style, frozen=True, kw_only=True):
    source: Annotated[str, Meta(min_length=1)]
    seed: int = 0
    sloppy: bool = False
    at: Marker | None = None
    start: Offset = 0.0  # seconds from the mark, or from the start of the source
    length: Annotated[float, Meta(ge=0.05, le=86_400)]


class _WrittenMusic(Struct, frozen=True):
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
    clips: tuple[_WrittenClip, ...]
    music: Music | None
    size: tuple[int, int] | None
    fps: int | None

    def film(self, sources: Sources) -> Film:
        sources.on_read([self.path, self.music.file] if self.music else [self.path])
        runs = [(self.source_of(clip), clip.seed, clip.sloppy) for clip in self.clips]
        recordings: dict[tuple[str, int, bool], Recording] = {}
        clips = []
        for number, (run, clip) in enumerate(zip(runs, self.clips, strict=True), 1):
            with _at(self.path, f"clip {number}"):
                if run not in recordings:
                    users = [other for its_run, other in zip(runs, self.clips, strict=True) if its_run == run]
                    until = None if any(user.at for user in users) else max(1, *(_reach(user) for user in users))
                    recordings[run] = sources.open(*run, until)
                clips.append(_placed(clip, recordings[run]))
        return Film(tuple(clips), self.music or "as in play", self.size, self.fps)

    def source_of(self, clip: _WrittenClip) -> str:
        beside = self.path.parent / clip.source.replace("\\", "/")
        is_chapter = folded(clip.source) in chapters() or (is_level(str(beside)) and not beside.suffix)
        return folded(clip.source) if is_chapter else str(beside)


def read_cut_list(path: Path) -> CutList:
    document = {folded(key): value for key, value in read_toml(path).items()}
    if (version := document.get("format", FORMAT)) != FORMAT:
        raise ContentError(path, "format", f"is {version!r}, and this version of the game reads format {FORMAT}.")
    with _at(path, ""):
        written = _read(document, _WrittenList)
        if not written.clip:
            raise ValueError("has no clips. A cut list needs a [[clip]] with a source and a length.")
    with _at(path, "defaults"):
        defaults = _tidied(written.defaults, _WrittenClip)
    clips = []
    for number, fields in enumerate(written.clip, 1):
        with _at(path, f"clip {number}"):
            clips.append(clip := _read(defaults | _tidied(fields, _WrittenClip), _WrittenClip))
            if any(late.time <= early.time for early, late in pairwise(clip.keys)):
                raise ValueError("each of its keys needs a later time than the one before.")
    with _at(path, "music"):
        music = None if written.music is None else _music(_read(written.music, _WrittenMusic), path.parent)
    return CutList(path, tuple(clips), music, written.size, written.fps)


def _reach(clip: _WrittenClip) -> int:
    return ticks(clip.start) + math.ceil(clip.played_by(ticks(clip.length) * TICK))


def _placed(clip: _WrittenClip, recording: Recording) -> Clip:
    mark = find(clip.at, recording) if clip.at else 0
    start, end = mark + ticks(clip.start), mark + _reach(clip)
    if start < 0 or end > recording.length:
        span = f"{start * TICK:.2f} s to {end * TICK:.2f} s"
        raise ValueError(f"would run from {span}, and its source runs from 0 to {recording.seconds:.2f} s.")
    if clip.focus:
        named(recording.level(recording.take_at(start)), clip.focus)
    return Clip(recording, start, ticks(clip.length), clip)


def _music(written: _WrittenMusic, folder: Path) -> Music:
    tracks = {file.stem: file for file in (FOLDER / "music").glob("*.ogg")}
    if bool(written.track) == bool(written.file):
        raise ValueError("needs either a track of the game's or a file of your own.")
    if written.track and written.track not in tracks:
        raise ValueError(unknown("track", written.track, tracks))
    file = tracks.get(written.track) or folder / written.file.replace("\\", "/")
    check_tune(file)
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
def _at(path: Path, where: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, ContentError) as error:
        raise ContentError(path, where, str(error)) from None
