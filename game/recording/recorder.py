"""Writes play down as it happens: into a file, and into memory for a clip of the last half minute."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, Self

from game.core.command import AT_REST, Command, Order, Player, ticks
from game.core.events import BossHealth
from game.core.frame import Frame
from game.recording.changes import change_between
from game.recording.chunk_contents import STRETCH_TICKS, Inputs, Note, NoteKind, Players, Stretch, TakeHead, this_build
from game.recording.chunks import ENDING, SIGNATURE, ChunkKind, pack
from game.recording.folders import plain_level, plain_state
from game.recording.plain_data import plain
from game.sim.world import World

CLIP_TICKS = ticks(30)

_NO_LEAD_IN = pack(ChunkKind.LEAD_IN, Inputs(0, [], {}))  # marks a clip that shows its take from the start as a clip


@dataclass
class _RecentTake:
    head: bytes
    # A World rebuilt in mid-play need not go on as the original did, so a clip is verified from its take's start.
    lead_in: bytearray = field(default_factory=bytearray)
    stretches: deque[tuple[Inputs, bytearray]] = field(default_factory=deque)  # each packed, with its notes


class Recorder:
    """Call `begin` for each new World, then `add` after each of its steps. Nothing that goes wrong stops play."""

    def __init__(
        self,
        path: Path | None = None,
        players: Players = "people",
        open_file: Callable[[], BinaryIO] | None = None,
        tester: str = "",
    ) -> None:
        """The file is opened when play begins. Without `open_file`, it must be a new one."""
        self.path = path
        self.trouble: str | None = None  # why the file ends early
        self.tester = tester  # their name, in playtest mode
        self._players = players
        self._open_file = open_file or (path and (lambda: path.open("xb")))
        self._file: BinaryIO | None = None
        self._recent: deque[_RecentTake] = deque()
        self._recent_ticks = 0
        self._first: Frame | None = None
        self._last: Frame | None = None
        self._stretch: Stretch | None = None
        self._boss: BossHealth | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def begin(self, world: World) -> None:
        """Begins a take with a world that has not stepped yet."""
        if open_file := self._open_file:
            self._file, self._open_file = open_file(), None
            self._write(SIGNATURE)
        self._seal()
        self._first = self._last = self._boss = None
        level, origin = plain_level(world.level), plain_state(world.origin, world.level)
        head = TakeHead(this_build(), _now(), self._players, level, origin, plain(world.frame), self.tester)
        try:
            self._recent.append(_RecentTake(pack(ChunkKind.TAKE, head)))
        except OverflowError as error:
            self._give_up(str(error))
            return
        self._write(self._recent[-1].head)
        self._first = world.frame
        self.add((AT_REST, AT_REST), (), world.frame)

    def add(self, commands: tuple[Command, Command], orders: Sequence[Order], frame: Frame) -> None:
        if self._first is None:
            return
        before = self._last if self._stretch else self._first
        if not self._stretch:
            self._stretch = Stretch(Inputs(frame.tick, [], {}), [], [], [self._boss] if self._boss else [])
        stretch, self._last = self._stretch, frame
        stretch.changes.append(change_between(before, frame, stretch.nudges))
        stretch.inputs.commands.append(commands)
        if orders:
            stretch.inputs.orders[frame.tick] = plain(list(orders))
        for event in frame.events:
            if isinstance(event, BossHealth):
                self._boss = event
        if len(stretch.changes) == STRETCH_TICKS:
            self._seal()

    def note(self, player: Player, kind: NoteKind, frame: Frame | None = None, text: str = "") -> None:
        """Adds a note at a recent Frame, by default the latest, with where that player's duck is in it."""
        if self._last:
            self._seal()
            frame = frame or self._last
            duck, ago = frame.duck(player), max(0, self._last.tick - frame.tick)
            chunk = pack(ChunkKind.NOTE, plain(Note(kind, player, frame.tick, ago, duck.x, duck.y, _now(), text)))
            self._recent[-1].stretches[-1][1].extend(chunk)
            self._write(chunk)

    def clip(self) -> bytes:
        """Returns the last half minute, as the whole content of a recording."""
        self._seal()
        chunks: list[bytes | bytearray] = [SIGNATURE]
        for take in self._recent:
            lead_in = take.lead_in or _NO_LEAD_IN
            chunks += [take.head, lead_in, *(packed for _, packed in take.stretches)]
        return b"".join([*chunks, ENDING])

    def flush(self) -> None:
        """Writes the ticks of the second that is under way."""
        self._seal()

    def close(self) -> None:
        self._seal()
        self._write(ENDING)
        self._let_go()

    def _seal(self) -> None:
        if not (stretch := self._stretch):
            return
        self._stretch = None
        chunk = pack(ChunkKind.STRETCH, stretch, len(stretch.changes))
        self._write(chunk)
        self._recent[-1].stretches.append((stretch.inputs, bytearray(chunk)))
        self._recent_ticks += len(stretch.changes)
        while self._recent_ticks - len(self._recent[0].stretches[0][0].commands) >= CLIP_TICKS:
            inputs, _ = (oldest := self._recent[0]).stretches.popleft()
            self._recent_ticks -= len(inputs.commands)
            oldest.lead_in += pack(ChunkKind.LEAD_IN, inputs)
            if not oldest.stretches:
                self._recent.popleft()

    def _write(self, data: bytes) -> None:
        if self._file:
            try:
                self._file.write(data)
                self._file.flush()
            except OSError as error:
                self._give_up(error.strerror or str(error))

    def _give_up(self, reason: str) -> None:
        if self._file:
            self.trouble = f"{self.path}: the recording stops here: {reason}."
        self._let_go()

    def _let_go(self) -> None:
        if file := self._file:
            self._file = None
            with suppress(OSError):  # closing tries again to write what a full disk refused
                file.close()


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
