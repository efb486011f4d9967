"""The `bench` command measures speed and memory, in parts. docs/speed.md gives the method."""

import multiprocessing
import pkgutil
from collections.abc import Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor

PARTS = {
    "play": "frames:measure_play",
    "start": "processes:measure_start",
    "video": "films:measure_filming",
    "check": "checking:measure_checking",
    "dialogue": "dialogue:time_dialogue",
    "chapters": "frames:measure_chapters",
}


def measure(parts: Iterable[str]) -> dict[str, float | None]:
    """Measure each part in a process of its own, so that none pays for the memory or the garbage of another."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        figures = [pool.submit(_measure, name).result() for name in PARTS if name in parts]
    return rounded(*figures)


def rounded(*parts: Mapping[str, float | None]) -> dict[str, float | None]:
    return {name: value and round(value, 3) for part in parts for name, value in part.items()}


def _measure(part: str) -> Mapping[str, float | None]:
    figures: Mapping[str, float | None] = pkgutil.resolve_name(f"{__name__}.{PARTS[part]}")()
    return figures
