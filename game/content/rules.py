"""Conditions (`when`) and effects (`do`): the small language that dialogue and levels share."""

import functools
import operator
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self, TypeAlias

from msgspec import Struct

_NAME = r"\w[\w.-]*"
_NUMBER = r"[+-]?[0-9]{1,18}"
_CLAUSE = re.compile(rf"([&|]?)\s*({_NAME})\s*(<=|>=|<|>|=)\s*({_NUMBER})")
_COMPARE = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}


def folded(name: str) -> str:
    """Normalise a name, so that letter case, stray spaces and the way an editor stored its accents do not matter."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


class Clause(Struct, frozen=True):
    either: bool  # joined to what came before by | rather than &
    variable: str
    comparison: str
    number: int

    def holds(self, variables: Mapping[str, int]) -> bool:
        return self.variable in variables and _COMPARE[self.comparison](variables[self.variable], self.number)

    def __str__(self) -> str:
        return f"{self.variable} {self.comparison} {self.number}"


@dataclass(frozen=True)
class Conditions:
    clauses: tuple[Clause, ...] = ()

    @classmethod
    def parse(cls, texts: Iterable[str]) -> Self:
        return cls(tuple(parse_clause(text) for text in texts))

    @classmethod
    def from_property(cls, text: str) -> Self:
        """Parse the clauses in one Tiled field. They are split by lines or `;`, or run together with & and |."""
        return cls.parse(part for part in re.split(r"[;\n]|(?=[&|])", text) if part.strip())

    def hold(self, variables: Mapping[str, int]) -> bool:
        if not self.clauses:
            return True
        result = self.clauses[0].holds(variables)
        for clause in self.clauses[1:]:
            result = result or clause.holds(variables) if clause.either else result and clause.holds(variables)
        return result

    def __bool__(self) -> bool:
        return bool(self.clauses)

    def __str__(self) -> str:
        return "".join(f" {'|' if clause.either else '&'} {clause}" for clause in self.clauses)[3:]


def parse_clause(text: str) -> Clause:
    if not (match := _CLAUSE.fullmatch(folded(text))):
        raise ValueError(f'"{text.strip()}" is not a condition. Write one like "met >= 1", with < <= = >= or >.')
    return Clause(match[1] == "|", match[2], match[3], int(match[4]))


class Add(Struct, frozen=True, tag=True):
    variable: str
    number: int


class Set(Struct, frozen=True, tag=True):
    variable: str
    number: int


class SwingDoor(Struct, frozen=True, tag=True):
    door: str
    open: bool


class Quest(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    id: str
    text: str
    receiver: str = ""  # the NPC who receives it, and sets off on its route
    place: str = ""  # the object that the ducks are led to. Between several names, | means "or" and > means "then"

    @property
    def stages(self) -> tuple[tuple[str, ...], ...]:
        """The names in `place`, grouped in the order in which they are to be dealt with."""
        return _stages_in(self.place)

    @property
    def places(self) -> list[str]:
        return [name for stage in self.stages for name in stage]


@functools.lru_cache(256)
def _stages_in(place: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(filter(None, map(folded, stage.split("|")))) for stage in place.split(">"))


class FinishQuest(Struct, frozen=True, tag=True):
    id: str


Effect: TypeAlias = Add | Set | SwingDoor | Quest | FinishQuest


@dataclass(frozen=True)
class Effects:
    steps: tuple[Effect, ...] = ()

    @classmethod
    def parse(cls, texts: Iterable[str]) -> Self:
        return cls(tuple(parse_effect(text) for text in texts))

    @classmethod
    def from_property(cls, text: str) -> Self:
        """Parse the effects in one Tiled field, which are split by lines or `;`."""
        return cls.parse(part for part in re.split(r"[;\n]", text) if part.strip())


def parse_effect(text: str) -> Effect:
    plain = folded(text)
    if match := re.fullmatch(rf"([+-]) ?({_NAME})", plain):
        return Add(match[2], 1 if match[1] == "+" else -1)
    if match := re.fullmatch(r"([>!]) ?(.+)", plain):
        return SwingDoor(match[2], open=match[1] == ">")
    if match := re.fullmatch(rf"({_NAME}) ?= ?({_NUMBER})", plain):
        return Set(match[1], int(match[2]))
    if match := re.fullmatch(rf"done ({_NAME})", plain):
        return FinishQuest(match[1])
    if match := re.fullmatch(rf"quest\s+({_NAME})(?:\s+at\s([^:]+)|\s*):\s*(\S.*)", text.strip(), re.IGNORECASE):
        return Quest(folded(match[1]), match[3], place=folded(match[2] or ""))
    raise ValueError(
        f'"{text.strip()}" is not an effect. '
        'Write +name, -name, "name = 3", >door, !door, "quest id: text", "quest id at place: text" or "done id".'
    )
