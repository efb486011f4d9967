"""Holds the guest's copy of a level: the host's ticks that wait to be shown, and its own unconfirmed Commands."""

import dataclasses
import os
from collections import deque
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from game.content.level import TILE, Level
from game.content.maps.loading import chapters
from game.content.own.rows import WRITTEN
from game.content.tables import OWN_TABLES, load_tables, with_known_sounds
from game.content.tables.baked_pictures import missing_pictures
from game.content.tiled import MAX_OBJECTS, MAX_SIDE
from game.core.command import AT_REST, Command
from game.core.frame import Frame
from game.net.messages import MOST_COMMANDS, LevelStart, Pads, Ticks, packed
from game.net.sync.frame_check import FrameCheck
from game.net.sync.jitter_buffer import JitterBuffer
from game.net.sync.prediction import Prediction
from game.net.sync.ticks import Tick, TickReader
from game.recording.plain_data import revive
from game.sim.registry import open_level
from game.sim.world import World

_MOST_WAITING = 3600  # ticks; a host waits for a guest that is not playing them


class Replica:
    """What the host sent may not fit: any method may raise one of MISFITS."""

    def __init__(self, start: LevelStart) -> None:
        self.start = start
        self.given = 0  # how many Commands
        self._reader = TickReader(start.key)
        self.tick = self._reader.key  # the latest to have been shown
        self.frame = replace(self.tick.frame, events=(start.boss,) if start.boss else ())  # with the duck predicted
        self._waiting: deque[Tick] = deque()
        self._buffer = JitterBuffer(keep=0)
        self._heard = 0
        self._unplayed: deque[Command] = deque()
        self._last_played = AT_REST
        self._check: FrameCheck | None = None  # until the level has loaded

    @property
    def have(self) -> int:
        return self._reader.have

    @property
    def is_stalled(self) -> bool:
        """Tells whether the guest has run as far ahead of the host as it may."""
        return len(self._unplayed) >= MOST_COMMANDS

    def load(self) -> World:
        """Loads a World that serves the prediction and is never stepped. It is slow, and safe in another thread."""
        world = World(_level_of(self.start))
        self._check = FrameCheck(world.level)
        self._check.check(self.frame)
        self.prediction = Prediction(world, self.start.duck)
        world.frame = self.frame
        return world

    def hear(self, ticks: Ticks) -> None:
        self._heard = min(self.given, max(self._heard, ticks.heard))
        self._waiting += self._reader.read(ticks)
        if len(self._waiting) > _MOST_WAITING:
            raise ValueError("the host does not wait")

    def pads(self, turn_done: int) -> Pads:
        oldest = self.given - len(self._unplayed)
        first = max(self._heard, oldest)
        commands = packed(islice(self._unplayed, first - oldest, None))
        return Pads(self.start.number, first, commands, self.have, self._reader.newest, turn_done)

    def step(self, command: Command) -> list[Frame]:
        """Runs one tick, and returns the host's Frames that it got through: mostly one, but maybe none or two."""
        due = min(len(self._waiting), 1 + self._buffer.spare(len(self._waiting)))
        if due > 1:
            self._buffer.shrunk(due - 1)
        frames = self.catch_up(due)
        is_fresh = not self.is_stalled
        if is_fresh:
            self._unplayed.append(command)
            self.given += 1
        events = tuple(event for frame in frames for event in frame.events)
        tick = replace(self.tick, frame=replace(self.tick.frame, events=events))
        self.frame = self.prediction.predict(tick, self._last_played, self._unplayed, is_fresh=is_fresh)
        return frames

    def catch_up(self, count: int = _MOST_WAITING) -> list[Frame]:
        ticks = [self._waiting.popleft() for _ in range(min(count, len(self._waiting)))]
        if self._check:
            for tick in ticks:
                self._check.check(tick.frame)
        self.tick = ticks[-1] if ticks else self.tick
        while self.given - len(self._unplayed) < self.tick.played:
            self._last_played = self._unplayed.popleft()
        return [tick.frame for tick in ticks]


def _level_of(start: LevelStart) -> Level:
    """A name only picks from this game's own chapters, and a map that is sent names no file."""
    if isinstance(start.level, str):
        return open_level(chapters()[chapters().index(start.level)])
    if len(start.level["objects"]) > MAX_OBJECTS:
        raise ValueError(f"the limit is {MAX_OBJECTS:,} objects")
    tables = load_tables()
    own = {"tables": tables, "graphs": {}, "path": Path(os.devnull, "sent.tmx"), "sources": ()}
    sent = {name: part for name, part in start.level.items() if name not in own}
    sent["tables"] = {name: rows for name, rows in start.level["tables"].items() if name in OWN_TABLES}
    level: Level = revive(sent, Level, SimpleNamespace(**own))
    level = dataclasses.replace(level, tables=(tables := with_known_sounds(level.tables)))
    rows = (row for name in WRITTEN for row in getattr(tables, name).items())
    if any(any(missing_pictures(key, row, tables.own.sprites)) for key, row in rows):
        raise ValueError("a row of its tables has no picture")
    fits = all(0 < side <= MAX_SIDE * TILE for side in (level.width, level.height))
    if not (fits and level.music in tables.music and level.palette in tables.palettes):
        raise ValueError("this is no map")
    return level
