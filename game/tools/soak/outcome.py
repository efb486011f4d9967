"""What a soak went through, and what it found."""

from collections import Counter

from msgspec import Struct, field

GROWTH = 1.1  # how much more the second half of a run may hold than the first ever did
LEAST_LAPS = 8  # with fewer, caches are still filling


class SoakOutcome(Struct):
    ticks: Counter[str] = field(default_factory=Counter)  # by chapter or side trip
    screens: Counter[str] = field(default_factory=Counter)  # frames, by the screen on top
    happenings: Counter[str] = field(default_factory=Counter)
    blocks: list[int] = field(default_factory=list)  # of memory that Python holds, after each lap of the chapters
    peak_mb: list[int] = field(default_factory=list)  # of the process so far, after each lap
    faults: list[str] = field(default_factory=list)

    def judge_memory(self) -> None:
        for unit, laps in (("blocks", self.blocks), ("MB", self.peak_mb)):
            if len(laps) >= LEAST_LAPS:
                early, late = max(laps[: len(laps) // 2]), max(laps[len(laps) // 2 :])
                if late > early * GROWTH:
                    self.faults.append(f"Memory grew from {early} to {late} {unit}.")
