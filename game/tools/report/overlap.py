"""Tracks which play has been counted already, as clips overlap each other and the recording that they came from."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from game.recording.chunk_contents import Note
from game.recording.reader import Recording, Take


@dataclass
class Footage:
    """What one file shows of a take."""

    file: Path
    head: bytes  # a digest of the level, how it began, and the second at which it did
    commands: bytes  # from the take's start, which a clip holds too
    ticks: set[int] = field(default_factory=set)
    notes: set[Note] = field(default_factory=set)

    def is_same_play(self, other: "Footage") -> bool:
        return self.commands.startswith(other.commands) or other.commands.startswith(self.commands)


def footage_of(recording: Recording, take: Take) -> Footage:
    encode = msgspec.msgpack.encode
    commands = b"".join(encode(pair) for inputs, _ in recording.played(take) for pair in inputs.commands)
    return Footage(recording.path, hashlib.sha256(encode(recording.head(take))).digest(), commands)


class Counted:
    def __init__(self) -> None:
        self.repeats: dict[Path, Path] = {}  # each file that shows play again, and the file in which it was counted
        self._by_head: dict[bytes, list[Footage]] = defaultdict(list)

    def of_same_play(self, footage: Footage) -> list[Footage]:
        return [other for other in self._by_head[footage.head] if other.is_same_play(footage)]

    def add(self, footage: Footage) -> None:
        self._by_head[footage.head].append(footage)
