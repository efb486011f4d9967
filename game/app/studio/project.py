"""The film that the studio edits. Its document is a cut list, which is written after every change."""

import math
from bisect import bisect_left
from contextlib import ExitStack
from dataclasses import replace as replace_list
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.content.atomic_files import store, store_new
from game.content.files import read_bytes
from game.core.command import TICK, Vec, ticks
from game.recording.cut_list import MAX_CLIPS, CutList, WrittenClip, WrittenMusic, as_toml, blamed_on, placed
from game.recording.film import MOST_KEYS, Clip, Film, Key, Style
from game.recording.reader import Recording

SHORTEST = ticks(0.25)
NEW_CLIP = ticks(6)
SPEED_CHANGE = 0.3  # s over which a new speed comes in


class Project:
    """Raises ContentError if a source cannot be played. A write that fails is noted in `trouble`, and tried again."""

    def __init__(self, cut_list: CutList) -> None:
        self.cut_list, self.trouble = cut_list, ""
        self._open, self._past = ExitStack(), list[CutList]()
        self._recordings: dict[Path, Recording] = {}
        self._placed: dict[WrittenClip, Clip] = {}
        self._on_disk: bytes | None = None  # as last written from here
        try:
            self.film = self._film_of(cut_list)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._open.close()

    def undo(self) -> bool:
        if self._past:
            self._take(self._past.pop())
            return True
        return False

    def restyle(self, number: int, **fields: Any) -> None:
        self._put(number, replace(self.cut_list.clips[number], **fields))

    def set_music(self, track: str) -> None:
        self._change(replace_list(self.cut_list, music=WrittenMusic(track, fade_out=1.0) if track else None))

    def set_size(self, size: tuple[int, int] | None) -> None:
        self._change(replace_list(self.cut_list, size=size))

    def add(self, number: int, source: Path, position: int) -> None:
        """Put in a new clip at that place in the film. It begins at `position`, or as near as there is room."""
        last = self.recording_at(source).length - 1
        start, clips = max(0, min(position, last - SHORTEST * 4)), self.cut_list.clips
        length = max(0.05, _seconds(min(NEW_CLIP, last - start)))
        clip = WrittenClip(source=self.cut_list.name_for(source), start=_seconds(start), length=length)
        if len(clips) < MAX_CLIPS:
            self._change(replace_list(self.cut_list, clips=(*clips[:number], clip, *clips[number:])))

    def remove(self, number: int) -> None:
        if len(clips := self.cut_list.clips) > 1:
            self._change(replace_list(self.cut_list, clips=(*clips[:number], *clips[number + 1 :])))

    def move_earlier(self, number: int) -> None:
        clips = list(self.cut_list.clips)
        clips[number - 1], clips[number] = clips[number], clips[number - 1]
        self._change(replace_list(self.cut_list, clips=tuple(clips)))

    def begin_at(self, number: int, time: float) -> None:
        """Move a clip's in point to `time`, which counts from the old one. Its keys stay on their moments."""
        clip = self.film.clips[number]
        start = min(round(clip.position_at(time)), max(0, clip.recording.length - 1 - SHORTEST))
        keys = tuple(replace(key, time=round(key.time - time, 3)) for key in clip.style.keys if key.time >= time)
        lengthened = replace(self.cut_list.clips[number], at=None, start=_seconds(start), keys=keys)
        end = clip.position_at(clip.seconds) if time < clip.seconds else start + NEW_CLIP
        self._put(number, _ending_at(lengthened, start, min(end, clip.recording.length - 1)))

    def end_at(self, number: int, time: float) -> None:
        clip = self.film.clips[number]
        self._put(number, _ending_at(self.cut_list.clips[number], clip.start, clip.position_at(time)))

    def key_camera(self, number: int, time: float, zoom: float, pan: Vec) -> None:
        """The first key that is not at the start gets one there too, so that the camera moves."""
        written = self.cut_list.clips[number]
        is_first = not any(key.zoom or key.pan for key in written.keys)
        earlier = [Key(0.0, written.zoom, written.pan)] * is_first
        key = Key(round(max(0.0, time), 2), round(zoom, 2), (round(pan[0]), round(pan[1])))
        self._put(number, _with_keys(written, *earlier, key))

    def key_speed(self, number: int, time: float, speed: float) -> None:
        """Play at that speed from `time` until the next key. The clip still ends on the same moment."""
        clip, written = self.film.clips[number], self.cut_list.clips[number]
        time = round(max(0.0, time), 2)
        so_far = [Key(time, speed=round(written.speed_at(max(0.0, time - TICK)), 2))] if time else []
        keyed = _with_keys(written, *so_far, Key(round(time + SPEED_CHANGE * bool(time), 2), speed=speed))
        self._put(number, _ending_at(keyed, clip.start, clip.position_at(clip.seconds)))

    def speed_from(self, number: int, time: float) -> float:
        """Return the speed that `key_speed` would replace."""
        return self.cut_list.clips[number].speed_at(time + SPEED_CHANGE + TICK if time > 0 else 0.0)

    def clear_keys(self, number: int) -> None:
        clip, cleared = self.film.clips[number], replace(self.cut_list.clips[number], keys=())
        self._put(number, _ending_at(cleared, clip.start, clip.position_at(clip.seconds)))

    def recording_at(self, path: Path) -> Recording:
        if (key := path.resolve()) not in self._recordings:
            self._recordings[key] = self._open.enter_context(Recording(path))
        return self._recordings[key]

    def save(self) -> None:
        """A file that someone else wrote is first kept under another name, as its comments would be lost."""
        path, data = self.cut_list.path, as_toml(self.cut_list)
        try:
            theirs = read_bytes(path) if path.exists() else b""
            if theirs and theirs != self._on_disk and not self._was_written_here(theirs):
                store_new(path.with_name(f"{path.name}.old"), theirs)
            store(path, data)
            self._on_disk, self.trouble = data, ""
        except OSError as error:
            self.trouble = f"{path}: {error.strerror}"

    def _was_written_here(self, data: bytes) -> bool:
        return any(data == as_toml(cut_list) for cut_list in (self.cut_list, *self._past[:1]))

    def _put(self, number: int, clip: WrittenClip) -> None:
        clips = self.cut_list.clips
        self._change(replace_list(self.cut_list, clips=(*clips[:number], clip, *clips[number + 1 :])))

    def _change(self, cut_list: CutList) -> None:
        if cut_list != self.cut_list:
            self._film_of(cut_list)  # which raises before anything has changed
            if self.cut_list.clips:  # A film with no clip has nothing to show, so undo stops short of it.
                self._past.append(self.cut_list)
            self._take(cut_list)

    def _take(self, cut_list: CutList) -> None:
        self.cut_list, self.film = cut_list, self._film_of(cut_list)
        self.save()

    def _film_of(self, cut_list: CutList) -> Film:
        for number, clip in enumerate(cut_list.clips, 1):
            if clip not in self._placed:
                with blamed_on(cut_list.path, f"clip {number}"):
                    self._placed[clip] = placed(clip, self.recording_at(cut_list.file_of(clip)), cut_list.path.parent)
        clips = tuple(self._placed[clip] for clip in cut_list.clips)
        return Film(clips, cut_list.tune() or "as in play", cut_list.size, cut_list.fps)


def time_at(clip: Clip, position: float) -> float:
    """Return when on screen a clip is at a position of its recording, which may be before or after it."""
    if position <= clip.start:
        return (position - clip.start) * TICK
    return _ticks_to_play(clip.style, position - clip.start) * TICK


def _ticks_to_play(style: Style, played: float) -> int:
    """Return the most ticks on screen in which no more than `played` go by."""
    longest = range(math.ceil(played / 0.05) + 2)
    return max(0, bisect_left(longest, played + 1e-6, key=lambda tick: style.played_by(tick * TICK)) - 1)


def _ending_at(clip: WrittenClip, start: int, end: float) -> WrittenClip:
    return replace(clip, length=max(0.05, _seconds(_ticks_to_play(clip, max(end - start, 1)))))


def _with_keys(clip: WrittenClip, *new: Key) -> WrittenClip:
    keys = {key.time: key for key in clip.keys}
    for key in new:
        old = keys.get(key.time, key)
        keys[key.time] = Key(key.time, key.zoom or old.zoom, key.pan or old.pan, key.speed or old.speed)
    return replace(clip, keys=tuple(keys[time] for time in sorted(keys))) if len(keys) <= MOST_KEYS else clip


def _seconds(length: int) -> float:
    return round(length * TICK, 3)
