"""Pools one round's attempts of the same kind at the same map, and ranks their trouble spots."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median

from game.content.level import Level
from game.core.command import Player
from game.recording.chunk_contents import Note
from game.tools.report.attempt import Attempt, FightStats, Incident, RecordedPlace, TimeSpent, Trouble
from game.tools.report.map_versions import Edition

SPOT_RADIUS = 360.0  # px: about what shares a half of the screen
NAMING_RADIUS = 700.0
MOST_SPOTS = 10

# These kinds make poor names for a place.
_POOR_NAMES = ("prop", "float", "rule", "zone", "tutorial", "hint", "waypoint")


@dataclass(frozen=True)
class TroubleSpot:
    x: float
    y: float
    name: str
    incidents: list[Incident]  # the costliest first
    cost: float  # for each run

    def of_kind(self, kind: Trouble) -> list[Incident]:
        return [incident for incident in self.incidents if incident.kind == kind]

    @property
    def files(self) -> int:
        return len({incident.moment.file for incident in self.incidents})


@dataclass(frozen=True)
class Timing:
    """How long one quest or leg took those who finished it."""

    name: str
    seconds: list[float]
    unfinished: list[float]

    @property
    def median(self) -> float | None:
        return median(self.seconds) if self.seconds else None


@dataclass(frozen=True)
class LevelSummary:
    level: Level
    attempts: list[Attempt]
    namesakes: tuple[Edition, ...]  # the round's maps of this name, its own among them, the oldest first

    @property
    def edition(self) -> Edition:
        return self.attempts[0].editions[0]

    @property
    def map_number(self) -> int:
        return self.namesakes.index(self.edition) + 1

    @property
    def earlier_version(self) -> Edition | None:
        earlier = reversed(self.namesakes[: self.map_number - 1])
        return next((edition for edition in earlier if edition.is_version_of(self.edition)), None)

    @property
    def circumstances(self) -> tuple[object, ...]:
        """Everything but the map that these attempts have in common."""
        attempt = self.attempts[0]
        return attempt.level, attempt.players, attempt.began_at, len(attempt.editions) > 1

    @property
    def marks(self) -> list[str]:
        """The labels that set this summary apart from others of the same level."""
        attempt = self.attempts[0]
        marks = (
            len(self.namesakes) > 1 and f"{'changed ' * bool(self.earlier_version)}map {self.map_number}",
            len(attempt.editions) > 1 and "edited during play",
            attempt.began_at and f"from {attempt.began_at}",
            attempt.is_bots and attempt.players,
        )
        return [mark for mark in marks if mark]

    def total(self, amount: Callable[[Attempt], float]) -> float:
        return sum(map(amount, self.attempts))

    def incidents(self, kind: Trouble | None = None) -> list[Incident]:
        return [
            incident for attempt in self.attempts for incident in attempt.incidents if kind in (None, incident.kind)
        ]

    @property
    def bots(self) -> int:
        return sum(attempt.is_bots for attempt in self.attempts)

    @property
    def notes(self) -> list[tuple[RecordedPlace, Note]]:
        return [note for attempt in self.attempts for note in attempt.notes]

    @property
    def fights(self) -> list[FightStats]:
        return [fight for attempt in self.attempts for fight in attempt.fights]

    @property
    def landed(self) -> Counter[str]:
        return sum((attempt.landed for attempt in self.attempts), Counter())

    @property
    def lost(self) -> Counter[str]:
        return sum((attempt.lost for attempt in self.attempts), Counter())

    @property
    def answers(self) -> list[dict[str, int]]:
        """For each set of answers that was offered, how often each was chosen."""
        chosen = sum((attempt.answers for attempt in self.attempts), Counter[tuple[tuple[str, ...], str]]())
        offers = dict.fromkeys(offered for offered, _ in chosen)
        return [{answer: chosen[offered, answer] for answer in offered} for offered in offers]

    @property
    def scenes(self) -> dict[str, tuple[int, int]]:
        """How often each scene was watched, and how often skipped."""
        ended = sum((attempt.scenes for attempt in self.attempts), Counter[tuple[str, bool]]())
        return {name: (ended[name, False], ended[name, True]) for name, _ in ended}

    @property
    def hints(self) -> Counter[str]:
        """In how many runs each hint came up."""
        return Counter(hint for attempt in self.attempts for hint in sorted(attempt.hints))

    @property
    def quests(self) -> list[Timing]:
        return _timings(attempt.quests for attempt in self.attempts)

    @property
    def legs(self) -> list[Timing]:
        return _timings(attempt.legs for attempt in self.attempts)

    def idle_share(self, player: Player) -> float:
        return self.total(lambda attempt: attempt.idle[player]) / (self.total(lambda attempt: attempt.seconds) or 1)

    @cached_property
    def spots(self) -> list[TroubleSpot]:
        """The trouble spots, the costliest first. Each incident joins the spot of a costlier one nearby, or starts its
        own.
        """
        groups: list[list[Incident]] = []
        for incident in sorted(self.incidents(), key=lambda incident: -incident.cost):
            if near := [group for group in groups if _apart(group[0].moment, incident.moment) < SPOT_RADIUS]:
                min(near, key=lambda group: _apart(group[0].moment, incident.moment)).append(incident)
            else:
                groups.append([incident])
        groups.sort(key=lambda group: -sum(incident.cost for incident in group))
        return [self._spot(group) for group in groups[:MOST_SPOTS]]

    def cost_near(self, spot: TroubleSpot) -> float:
        near = [incident for incident in self.incidents() if _apart(spot, incident.moment) < SPOT_RADIUS]
        return sum(incident.cost for incident in near) / len(self.attempts)

    def name_of(self, place: RecordedPlace | TroubleSpot) -> str:
        return _name(self.level, place.x, place.y)

    def _spot(self, group: list[Incident]) -> TroubleSpot:
        x, y = fmean(incident.moment.x for incident in group), fmean(incident.moment.y for incident in group)
        return TroubleSpot(
            x, y, _name(self.level, x, y), group, sum(incident.cost for incident in group) / len(self.attempts)
        )


def _apart(first: RecordedPlace | TroubleSpot, second: RecordedPlace) -> float:
    return math.hypot(first.x - second.x, first.y - second.y)


def _name(level: Level, x: float, y: float) -> str:
    named = [
        (math.hypot(placed.x - x, placed.y - y) + SPOT_RADIUS * (placed.kind in _POOR_NAMES), placed.name)
        for placed in level.objects.values()
        if placed.name
    ]
    distance, name = min(named, default=(math.inf, ""))
    return f"near “{name}”" if distance < NAMING_RADIUS else "in open water"


def _timings(of_each_attempt: Iterable[dict[str, TimeSpent]]) -> list[Timing]:
    """Pool the times of each quest or leg, in the order of the run that got furthest."""
    timings: dict[str, Timing] = {}
    for spells in sorted(of_each_attempt, key=len, reverse=True):
        for name, spell in spells.items():
            timing = timings.setdefault(name, Timing(name, [], []))
            (timing.seconds if spell.is_finished else timing.unfinished).append(spell.seconds)
    return list(timings.values())
