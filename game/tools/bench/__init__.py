"""The `bench` command measures speed and memory, in parts. docs/speed.md gives the method."""

import multiprocessing
import pkgutil
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

PARTS = {
    "fight": "frames:measure_fight",
    "play": "frames:measure_play",
    "start": "processes:measure_start",
    "video": "films:measure_filming",
    "check": "checking:measure_checking",
    "dialogue": "dialogue:time_dialogue",
    "chapters": "frames:measure_chapters",
}


class Run(NamedTuple):
    """How the parts that draw frames are run. Pacing and length concern only bot runs of a whole level."""

    window: tuple[int, int] = (1920, 1080)
    is_paced: bool = False
    seconds: float = 600  # of play, at most


def measure(parts: Iterable[str], run: Run) -> dict[str, float | None]:
    """Measure each part in a process of its own, so that none pays for the memory or the garbage of another."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        figures = [pool.submit(_measure, name, run).result() for name in PARTS if name in parts]
    return rounded(*figures)


def rounded(*parts: Mapping[str, float | None]) -> dict[str, float | None]:
    return {name: value and round(value, 3) for part in parts for name, value in part.items()}


def _measure(part: str, run: Run) -> Mapping[str, float | None]:
    function = pkgutil.resolve_name(f"{__name__}.{PARTS[part]}")
    figures: Mapping[str, float | None] = function(run) if PARTS[part].startswith("frames:") else function()
    return figures
