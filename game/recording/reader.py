"""Reads a recording from any place in it, a second at a time.

A position counts Frames from the start of the file, across all its takes. In a whole run of one level it is the tick.
"""

import functools
from array import array
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Self

from msgspec import structs

from game.content.files import ContentError
from game.content.level import TILE, Level
from game.content.tables import load_tables, with_known_sounds
from game.content.tiled import MAX_OBJECTS, MAX_SIDE
from game.core.command import TICK, Command, ticks
from game.core.events import Event
from game.core.frame import Frame, ThingView
from game.kinds.registry import KINDS
from game.recording.changes import changed
from game.recording.chunk_contents import Inputs, Note, Players, Stretch, TakeHead
from game.recording.chunks import ChunkKind, damaged, read_format, unpack, walk
from game.recording.format_1 import upgraded_frames, upgraded_origin
from game.recording.plain_data import MISFITS, revive

RUN_UP = ticks(4)  # long enough for the cameras to settle, and for ripples and panels to be as they were


@dataclass
class Take:
    """Locates an unbroken run of one level."""

    number: int
    start: int  # its first position
    end: int  # one past its last
    offset: int
    lead_in: list[int] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Beat:
    """Holds one tick of a recording."""

    position: int
    take: Take
    commands: tuple[Command, Command]
    frame: Frame


class Recording:
    """Anything wrong with the file is a ContentError, from whichever call comes upon it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.length = 0  # in ticks
        self.takes: list[Take] = []
        self.notes: list[tuple[int, Note]] = []  # each with its position
        self.is_cut_short = True
        self._starts, self._offsets = array("q"), array("q")  # of each stretch
        self._opened = functools.lru_cache(2)(self._open_take)
        try:
            self._file = path.open("rb")
        except OSError as error:
            raise ContentError(path, "", f"cannot be read: {error.strerror}.") from None
        try:
            self._format = read_format(self._file, path)
            self._index()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    @property
    def seconds(self) -> float:
        return (self.length - 1) * TICK

    @property
    def players(self) -> Players:
        return self.head(self.takes[0]).players

    def take_at(self, position: int) -> Take:
        return self.takes[max(0, bisect_right(self.takes, position, key=lambda take: take.start) - 1)]

    def head(self, take: Take) -> TakeHead:
        return self._opened(take.offset)[0]

    def level_as_played(self, take: Take) -> Level:
        return self._opened(take.offset)[1]

    def level(self, take: Take) -> Level:
        """Returns the level to watch it in.

        It names only sounds that this version or the recording has: a line with no voice is babbled.
        """
        level, today = self.level_as_played(take), load_tables()
        tables = with_known_sounds(replace(level.tables, sounds=today.sounds))
        return replace(level, tables=tables, music=level.music if level.music in tables.music else Level.music)

    def beats(self, start: int = 0) -> Iterator[Beat]:
        """Yields each tick from a position to the end.

        As in play, a thing that has not changed keeps its view object.
        """
        views: dict[int, ThingView] = {}
        before: dict[int, Any] = {}
        for number in range(self._stretch_at(start), len(self._starts)):
            take = self.take_at(first := self._starts[number])
            stretch = self._stretch(number)
            with self.reading(self._offsets[number]):
                commands = revive(stretch.inputs.commands, list[tuple[Command, Command]])
                for position, data in enumerate(self._unfold(take, stretch), first):
                    if position >= start:
                        things = data["things"]
                        views = {
                            key: views[key] if thing == before.get(key) else revive(thing, KINDS[thing["kind"]].view)
                            for key, thing in things.items()
                        }
                        frame, before = revive(data | {"things": {}}, Frame), things
                        yield Beat(position, take, commands[position - first], structs.replace(frame, things=views))

    def run_up(self, position: int) -> list[Frame]:
        """Returns the Frames that make a fresh view ready for the one at `position`, which is the last of them."""
        position = min(max(0, position), self.length - 1)
        number = self._stretch_at(max(self.take_at(position).start, position - RUN_UP))
        start = self._starts[number]
        frames = [beat.frame for _, beat in zip(range(start, position + 1), self.beats(start), strict=False)]
        with self.reading(self._offsets[number]):
            standing = revive(self._stretch(number).standing, tuple[Event, ...])
        return [structs.replace(frames[0], events=standing + frames[0].events), *frames[1:]]

    def played(self, take: Take) -> Iterator[tuple[Inputs, Iterator[Any]]]:
        """Yields all that went into a take, each part with the Frames that it made, as plain data.

        A lead-in has none.
        """
        for offset in take.lead_in:
            yield unpack(self._file, self.path, offset, Inputs), iter(())
        for number in range(self._stretch_at(take.start), self._stretch_at(take.end - 1) + 1):
            stretch = self._stretch(number)
            yield stretch.inputs, self._unfold(take, stretch)

    @contextmanager
    def reading(self, offset: int) -> Iterator[None]:
        try:
            yield
        except MISFITS as error:
            raise damaged(self.path, offset, f"its data does not fit ({error})") from None

    def _index(self) -> None:
        for chunk in walk(self._file, self.path):
            if chunk.kind == ChunkKind.END:
                self.is_cut_short = False
            elif chunk.kind == ChunkKind.TAKE:
                self.takes.append(Take(len(self.takes), self.length, self.length, chunk.offset))
            elif not self.takes:
                raise damaged(self.path, chunk.offset, "it begins with no level")
            elif chunk.kind == ChunkKind.LEAD_IN:
                self.takes[-1].lead_in.append(chunk.offset)
            elif chunk.kind == ChunkKind.STRETCH and chunk.ticks:
                self._starts.append(self.length)
                self._offsets.append(chunk.offset)
                self.length = self.takes[-1].end = self.length + chunk.ticks
            elif chunk.kind == ChunkKind.NOTE and self.length:
                note = unpack(self._file, self.path, chunk.offset, Note)
                self.notes.append((max(0, self.length - 1 - note.ago), note))
        self.takes = [take for take in self.takes if take.end > take.start]
        if not self.takes:
            raise ContentError(self.path, "", "the recording is damaged, or was cut short before any play.")

    def _stretch_at(self, position: int) -> int:
        return max(0, bisect_right(self._starts, position) - 1)

    def _stretch(self, number: int) -> Stretch:
        stretch = unpack(self._file, self.path, self._offsets[number], Stretch)
        end = self._starts[number + 1] if number + 1 < len(self._starts) else self.length
        if not len(stretch.changes) == len(stretch.inputs.commands) == end - self._starts[number]:
            raise damaged(self.path, self._offsets[number], "it has the wrong number of ticks")
        return stretch

    def _unfold(self, take: Take, stretch: Stretch) -> Iterator[Any]:
        frames = self._as_written(take, stretch)
        return upgraded_frames(frames) if self._format == 1 else frames

    def _as_written(self, take: Take, stretch: Stretch) -> Iterator[Any]:
        data, nudges = self.head(take).frame, iter(stretch.nudges)
        for change in stretch.changes:
            yield (data := changed(data, change, nudges))

    def _open_take(self, offset: int) -> tuple[TakeHead, Level]:
        head = unpack(self._file, self.path, offset, TakeHead)
        with self.reading(offset):
            if len(head.level["objects"]) > MAX_OBJECTS:
                raise ValueError(f"the limit is {MAX_OBJECTS:,} objects")
            level: Level = revive(head.level, Level, SimpleNamespace(tables=load_tables()))
            if not all(0 < side <= MAX_SIDE * TILE for side in (level.width, level.height)):
                raise ValueError(f"the limit is {MAX_SIDE} tiles a side")
            if self._format == 1:
                head = structs.replace(head, origin=upgraded_origin(head.origin, head.level))
            return head, level
