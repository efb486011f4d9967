"""The data of one pair's attempt at one level. Times are in seconds."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal, TypeAlias

from game.core.command import Player, Vec
from game.recording.chunk_contents import Note, Players
from game.tools.report.map_versions import Edition

HEAT_CELL = 32  # px

Trouble: TypeAlias = Literal["knock-out", "stuck", "wait", "note"]


@dataclass(frozen=True)
class RecordedPlace:
    """A place on the map, and where in which recording to see it."""

    file: Path
    position: int
    player: Player
    x: float
    y: float


@dataclass(frozen=True)
class Incident:
    kind: Trouble
    moment: RecordedPlace
    cost: float  # the seconds of enjoyment that it is taken to have cost
    detail: str = ""


@dataclass
class TimeSpent:
    """Time spent on a quest, or on the way to a checkpoint."""

    seconds: float = 0.0
    is_finished: bool = False


@dataclass
class FightStats:
    seconds: float = 0.0
    health: float = 1.0  # the least that Dozer was left with
    knock_outs: Counter[str] = field(default_factory=Counter)
    restarts: int = 0


@dataclass
class Attempt:
    file: Path
    level: str
    title: str
    players: Players
    made: str
    start: int  # its position in the file
    is_clip: bool  # its beginning or its end may not be shown
    began_at: str  # if not at the level's start
    editions: list[Edition]  # the map as it began, and after each reload that changed it
    tester: str = ""
    seconds: float = 0.0
    is_complete: bool = False
    is_cut_short: bool = False
    end: RecordedPlace | None = None
    heat: Counter[tuple[int, int]] = field(default_factory=Counter)  # samples in each HEAT_CELL
    paths: list[tuple[Player, list[Vec]]] = field(default_factory=list)
    incidents: list[Incident] = field(default_factory=list)
    notes: list[tuple[RecordedPlace, Note]] = field(default_factory=list)
    quests: dict[str, TimeSpent] = field(default_factory=lambda: defaultdict(TimeSpent))
    legs: dict[str, TimeSpent] = field(default_factory=dict)  # by the checkpoint that ends each
    idle: dict[Player, float] = field(default_factory=lambda: dict.fromkeys(Player, 0.0))
    longest_idle: dict[Player, float] = field(default_factory=lambda: dict.fromkeys(Player, 0.0))
    landed: Counter[str] = field(default_factory=Counter)  # by the fish's name
    lost: Counter[str] = field(default_factory=Counter)
    missed_bites: int = 0
    trash: int = 0
    answers: Counter[tuple[tuple[str, ...], str]] = field(default_factory=Counter)  # by all offered, and the one taken
    scenes: Counter[tuple[str, bool]] = field(default_factory=Counter)  # by name, and whether it was skipped
    hints: set[str] = field(default_factory=set)
    fights: list[FightStats] = field(default_factory=list)

    @property
    def is_bots(self) -> bool:
        return self.players != "people"

    @property
    def time(self) -> float:
        """The timestamp at which the attempt began, which sorts rightly across time zones."""
        try:
            return datetime.fromisoformat(self.made).timestamp()
        except (ValueError, OverflowError, OSError):
            return 0.0

    def of_kind(self, kind: Trouble) -> list[Incident]:
        return [incident for incident in self.incidents if incident.kind == kind]
