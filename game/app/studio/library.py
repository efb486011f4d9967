"""Finds the recordings and the films in the user folder, and keeps the names that players give them."""

import contextlib
import re
import time
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.app.saves.chapters import chapter_list
from game.content.atomic_files import numbered_names, store
from game.content.files import ContentError, read_text
from game.content.maps.loading import SHELF
from game.content.tables import load_tables
from game.core.command import TICK
from game.core.i18n import tr
from game.core.paths import user_folder
from game.gfx.pixels import resampled
from game.recording.chunks import SUFFIX
from game.recording.cut_list import CutList, WrittenClip, read_cut_list
from game.recording.film import Style
from game.recording.playback import Playhead
from game.recording.reader import Recording
from game.view.camera.split_screen import Framing

LONGEST_NAME = 40
THUMBNAIL = 480, 270
_FOR_A_THUMBNAIL = Style(framing=Framing.DUSTIN, hud=False)
_STAMPED = re.compile(r"(?:(.+)-)?(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d(?:-\d+)?")  # a level, a day and a time


@dataclass(frozen=True)
class Summary:
    """What the list shows of a recording or a film, once it has been opened."""

    level: str = ""
    seconds: float = 0.0
    picture: pygame.Surface | None = None
    damage: str = ""


@dataclass(frozen=True)
class Entry:
    """A name is kept in a file beside it, so that renaming breaks no film."""

    path: Path
    modified: float

    @property
    def is_film(self) -> bool:
        return self.path.suffix.lower() == ".toml"

    @property
    def name(self) -> str:
        with contextlib.suppress(ContentError):
            return read_text(self._name_file).strip()[:LONGEST_NAME]
        return ""

    @property
    def title(self) -> str:
        """Its name or, if the game named the file, where and when it was made."""
        if (name := self.name) or not (stamp := _STAMPED.fullmatch(self.path.stem)):
            return name or self.path.stem
        level, year, month, day, hour, minute = stamp.groups()
        when = f"{year}-{month}-{day} {hour}:{minute}"
        return f"{_title_of(level)} · {when}" if level and not self.is_film else when

    def rename(self, name: str) -> None:
        store(self._name_file, name.encode())

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self._name_file.unlink(missing_ok=True)

    def summary(self) -> Summary:
        """Open it and draw a still, which is slow."""
        try:
            clips = read_cut_list(self.path).clips if self.is_film else ()
            with Recording(self.path.parent / clips[0].source if clips else self.path) as recording:
                position = round(clips[0].start / TICK) if clips else recording.length * 3 // 4
                playhead = Playhead(recording, position, (960, 540), _FOR_A_THUMBNAIL)
                playhead.draw(still := pygame.Surface(playhead.size), 1.0, 0.0)
                seconds = sum(clip.length for clip in clips) or recording.seconds
                middle = still.subsurface(still.get_rect().scale_by(0.6))
                return Summary(playhead.level.title, seconds, resampled(middle, THUMBNAIL))
        except ContentError as error:
            return Summary(damage=str(error))

    @property
    def _name_file(self) -> Path:
        return self.path.with_name(f"{self.path.name}.name")


def _title_of(level: str) -> str:
    titles = {game.path.stem: game.title for game in load_tables().games.values()}
    titles |= {name: chapter.title for name, chapter in chapter_list().items()}
    return tr("The Shelf") if level == SHELF.stem else tr(titles.get(level, level))


def clips_folder() -> Path:
    return user_folder() / "clips"


def new_clip_path(level: str) -> Path:
    return clips_folder() / f"{level}-{time.strftime('%Y%m%d-%H%M%S')}{SUFFIX}"


def entries() -> list[Entry]:
    """Return them with the newest first. Playtest recordings in other folders are among them."""
    found = []
    for path in (*user_folder().rglob(f"[!.]*{SUFFIX}"), *clips_folder().glob("[!.]*.toml")):
        with contextlib.suppress(OSError):
            found.append(Entry(path, path.stat().st_mtime))
    return sorted(found, key=lambda entry: (-entry.modified, entry.path))


def films_using(recording: Path) -> int:
    count = 0
    for film in (entry.path for entry in entries() if entry.is_film):
        with contextlib.suppress(ContentError):
            cut_list = read_cut_list(film)
            count += any(cut_list.file_of(clip).resolve() == recording.resolve() for clip in cut_list.clips)
    return count


def new_cut_list(clips: tuple[WrittenClip, ...] = ()) -> CutList:
    """Return a film under a name that is free. It is not written yet."""
    first = clips_folder() / f"film-{time.strftime('%Y%m%d-%H%M%S')}.toml"
    return CutList(first if not first.exists() else next(it for it in numbered_names(first) if not it.exists()), clips)
