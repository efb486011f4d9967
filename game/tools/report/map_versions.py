"""Tells apart maps that share a name, and says how two of them differ."""

import hashlib
from dataclasses import dataclass, field
from typing import Self

import msgspec

from game.content.level import Level
from game.recording.folders import plain_level

_PARTS = {
    "size": ("width", "height"),
    "terrain": ("slabs", "passing_slabs", "pools"),
    "objects": ("objects",),
    "story": ("graphs", "opening"),
}


@dataclass(frozen=True)
class Edition:
    """A map as it was at one time. Two are equal if they play the same."""

    digests: tuple[tuple[str, bytes], ...]  # of each part, by its name
    objects: frozenset[tuple[int, str, str]] = field(compare=False)

    @classmethod
    def of(cls, level: Level) -> Self:
        data = plain_level(level)
        parts = {part: [data[name] for name in names] for part, names in _PARTS.items()}
        parts["tuning"] = [data["tables"]["tuning"]]
        for graph in data["graphs"].values():
            graph["speakers"] = sorted(graph["speakers"])  # a set, whose order is each process's own
        digests = tuple((part, hashlib.sha256(msgspec.msgpack.encode(its)).digest()) for part, its in parts.items())
        return cls(digests, frozenset((each.id, each.kind, each.name) for each in level.objects.values()))

    def is_version_of(self, other: "Edition") -> bool:
        """Say whether this map has half or more of its objects in common with the other, wherever they now stand."""
        return 2 * len(self.objects & other.objects) >= max(len(self.objects), len(other.objects))

    def differences(self, other: "Edition") -> list[str]:
        return [part for part, digest in self.digests if (part, digest) not in other.digests]
