"""A level's figures, and which of them got worse from one round to the next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import median
from typing import Literal, TypeAlias

from game.core.command import Player
from game.tools.report.level_summary import LevelSummary

NOTABLE = 0.2  # a change smaller than this share is taken for chance

Unit: TypeAlias = Literal["seconds", "share", "count"]

_LEAST: dict[Unit, float] = {"seconds": 3.0, "share": 0.05, "count": 0.5}  # and so is one smaller than this


@dataclass(frozen=True)
class Statistic:
    label: str
    value: float | None
    unit: Unit
    more_is_better: bool = False

    def __str__(self) -> str:
        if self.value is None:
            return "none"
        if self.unit == "seconds":
            return clock(self.value)
        return f"{self.value:.0%}" if self.unit == "share" else f"{self.value:.1f}".removesuffix(".0")


@dataclass(frozen=True)
class Change:
    before: Statistic
    now: Statistic

    @property
    def verdict(self) -> Literal["worse", "better", ""]:
        if (before := self.before.value) is None or (now := self.now.value) is None:
            return ""
        if abs(now - before) < max(_LEAST[self.now.unit], NOTABLE * min(now, before)):
            return ""
        return "better" if (now > before) == self.now.more_is_better else "worse"


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def headline(pool: LevelSummary) -> list[Statistic]:
    """Return a level's main figures. A clip is only part of a run, so clips count only if there is nothing else."""
    whole = [attempt for attempt in pool.attempts if not attempt.is_clip]
    pool = replace(pool, attempts=whole or pool.attempts)
    runs = len(pool.attempts)
    times = [attempt.seconds for attempt in whole if attempt.is_complete]
    return [
        Statistic("Finished", len(times) / len(whole) if whole else None, "share", more_is_better=True),
        Statistic("Time to finish", _median(times), "seconds"),
        Statistic("Knock-outs a run", len(pool.incidents("knock-out")) / runs, "count"),
        Statistic("Stuck a run", sum(incident.cost for incident in pool.incidents("stuck")) / runs, "seconds"),
        *(Statistic(f"{player.name.title()} idle", pool.idle_share(player), "share") for player in Player),
    ]


def changes(before: LevelSummary, now: LevelSummary) -> list[Change]:
    """Compare the figures that both rounds have, with those that got worse first."""
    older = {figure.label: figure for figure in _all(before)}
    found = [Change(older[figure.label], figure) for figure in _all(now) if figure.label in older]
    spots = {spot.name: spot for spot in reversed(now.spots + before.spots)}
    for name, spot in reversed(spots.items()):
        found.append(Change(*(Statistic(f"Trouble {name}", pool.cost_near(spot), "seconds") for pool in (before, now))))
    found = [change for change in found if (change.before.value, change.now.value) != (None, None)]
    return sorted(found, key=lambda change: ("worse", "better", "").index(change.verdict))


def _all(pool: LevelSummary) -> Iterator[Statistic]:
    yield from headline(pool)
    yield Statistic("Complaints a run", len(pool.incidents("note")) / len(pool.attempts), "count")
    hooked, won = (pool.landed + pool.lost).total(), [fight.seconds for fight in pool.fights if not fight.health]
    yield Statistic("Fish landed", pool.landed.total() / hooked if hooked else None, "share", more_is_better=True)
    yield Statistic("Dozer washed", len(won) / len(pool.fights) if pool.fights else None, "share", more_is_better=True)
    yield Statistic("Time to wash Dozer", _median(won), "seconds")
    yield from (Statistic(f"Quest: {quest.name}", quest.median, "seconds") for quest in pool.quests)
    yield from (Statistic(f"Way to {leg.name}", leg.median, "seconds") for leg in pool.legs)


def _median(values: Sequence[float]) -> float | None:
    return median(values) if values else None
