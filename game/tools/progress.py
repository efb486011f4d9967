"""Tells how far a long job has come, on standard error: a bar in a terminal, and a line for each tenth in a log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

import rich.progress
from rich.console import Console

T = TypeVar("T")


@dataclass(frozen=True)
class ProgressReporter:
    quiet: bool = False

    def track(self, steps: Iterable[T], label: str, total: int | None) -> Iterator[T]:
        console = Console(stderr=True, quiet=self.quiet, markup=False, highlight=False)
        columns = (
            rich.progress.TextColumn("{task.description}", markup=False),
            rich.progress.BarColumn(),
            rich.progress.TaskProgressColumn(),
            rich.progress.TimeRemainingColumn(elapsed_when_finished=True),
        )
        with rich.progress.Progress(*columns, console=console, redirect_stdout=False) as bar:
            task, done = bar.add_task(label, total=total), 0
            for done, step in enumerate(steps, 1):
                yield step
                bar.advance(task)
                if not console.is_terminal and total and total > done and done * 10 % total < 10:
                    console.print(f"{label} {done / total:.0%}")
            bar.update(task, total=done)
