"""Encodes the host's ticks as an unbroken chain of changes, and decodes them on the guest."""

import zlib
from collections import deque
from itertools import islice
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.bots.online_pair import Cue
from game.core.frame import DuckView, Frame, ThingView
from game.kinds.registry import KINDS
from game.net.messages import FromHost, Ticks
from game.net.sync.nearby_solids import Motion, SolidData
from game.recording.changes import change_between, changed
from game.recording.plain_data import plain
from game.sim.duck.duck import Duck

LARGEST_MESSAGE = 32 * 2**20  # bytes, unpacked
_FURTHEST_AHEAD = 1200  # ticks


class Tick(Struct, frozen=True):
    frame: Frame
    duck: Duck  # the guest's, for it to predict from
    blocks: dict[int, SolidData]
    played: int  # how many of the guest's Commands have been
    cue: Cue | None


# Both sides know the names of the fields, so a datagram need not spell out even the first use of one.
_NAMES = (
    name for kind in (SolidData, Motion, Duck, Frame, DuckView, Tick, ThingView) for name in kind.__struct_fields__
)
_VOCABULARY = msgspec.msgpack.encode(dict.fromkeys(_NAMES))
_DECODER = msgspec.msgpack.Decoder(FromHost)


def compressed(message: FromHost) -> bytes:
    compressor = zlib.compressobj(wbits=-15, zdict=_VOCABULARY)
    return compressor.compress(msgspec.msgpack.encode(message)) + compressor.flush()


def decompressed(data: bytes) -> FromHost:
    """Raises one of MISFITS if it is no message, or too large."""
    decompressor = zlib.decompressobj(wbits=-15, zdict=_VOCABULARY)
    try:
        message: FromHost = _DECODER.decode(decompressor.decompress(data, LARGEST_MESSAGE))
    except zlib.error as error:
        raise ValueError(str(error)) from None
    return message


class TickWriter:
    """Keeps each change until the guest has it."""

    def __init__(self, key: Tick) -> None:
        self.key = plain(key)
        self.confirmed = 0
        self._last = key
        self._kept: deque[tuple[Any, list[int]]] = deque()

    @property
    def count(self) -> int:
        return self.confirmed + len(self._kept)

    def add(self, tick: Tick) -> None:
        nudges: list[int] = []
        self._kept.append((change_between(self._last, tick, nudges), nudges))
        self._last = tick

    def confirm(self, have: int) -> None:
        while self._kept and self.confirmed < have:
            self._kept.popleft()
            self.confirmed += 1

    def since(self, first: int, level_number: int, heard: int) -> Ticks:
        """Returns the ticks from `first` on.

        Things keep their speed, so each tick's nudges are sent less those of the tick before.
        """
        first = max(first, self.confirmed)
        kept = list(islice(self._kept, first - self.confirmed, None))
        rows = [nudges for _, nudges in kept]
        slimmed = [_combined(row, before, -1) for before, row in zip([[], *rows], rows, strict=False)]
        return Ticks(level_number, heard, first, [change for change, _ in kept], slimmed)


class TickReader:
    """Takes changes in any order and any number of times, and gives each Tick once. Bad ones raise MISFITS."""

    def __init__(self, key: dict[str, Any]) -> None:
        self.have = self.newest = 0
        self._data = key
        self._early: dict[int, tuple[Any, list[int]]] = {}
        self._things: dict[int, Any] = {}
        self._views: dict[int, ThingView] = {}
        self.key = self._typed()

    def read(self, ticks: Ticks) -> list[Tick]:
        self.newest = max(self.newest, ticks.first + len(ticks.changes))
        if self.newest > self.have + _FURTHEST_AHEAD:
            raise ValueError("these ticks cannot be the next")
        nudges: list[int] = []
        for number, (change, row) in enumerate(zip(ticks.changes, ticks.nudges, strict=True), ticks.first):
            nudges = _combined(row, nudges, 1)
            if number >= self.have:
                self._early[number] = change, nudges
        ready = []
        while self.have in self._early:
            change, nudges = self._early.pop(self.have)
            self._data = changed(self._data, change, iter(nudges))
            self.have += 1
            ready.append(self._typed())
        return ready

    def _typed(self) -> Tick:
        """Decodes the latest tick. As in play, a thing that has not changed keeps its view object."""
        frame, before, views = self._data["frame"], self._things, self._views
        self._things = frame["things"]
        self._views = {
            key: views[key] if thing is before.get(key) else msgspec.convert(thing, KINDS[thing["kind"]].view)
            for key, thing in self._things.items()
        }
        tick = msgspec.convert(self._data | {"frame": frame | {"things": {}}}, Tick)
        return replace(tick, frame=replace(tick.frame, things=self._views))


def _combined(row: list[int], other: list[int], sign: int) -> list[int]:
    return [a + sign * b for a, b in zip(row, other, strict=True)] if len(row) == len(other) else row
