"""Runs the real program under random input and mishaps, to find crashes, stuck buttons and leaks. See docs/soak.md."""

import gc
import itertools
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path

from game.app.crash import CrashError, guarded_app
from game.content.maps.loading import chapters
from game.tools.bench.processes import peak_megabytes
from game.tools.progress import ProgressReporter
from game.tools.soak.outcome import SoakOutcome
from game.tools.soak.run import QuitError, SoakRun


def soak(ticks: int, seed: int, turn: int, progress: ProgressReporter) -> SoakOutcome:
    """Run a soak test, in which each chapter gets `turn` frames at a time. The player's own files are never touched."""
    home, outcome = Path(tempfile.mkdtemp(prefix="duckies-soak-")), SoakOutcome()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1")
    os.environ["DUCKIES_HOME"] = str(home)
    os.environ["BROWSER"] = "true"  # so that "Show the folder" opens nothing on the desktop
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or `kill` would be taken for a random Quit, and played past
    try:
        with closing(_played(outcome, random.Random(seed), turn)) as played:
            for _ in progress.track(itertools.islice(played, ticks), "Soaking", ticks):
                pass
    except CrashError as crash:
        outcome.faults.append(str(crash))
    else:
        shutil.rmtree(home)
    outcome.judge_memory()
    return outcome


def _played(outcome: SoakOutcome, rng: random.Random, turn: int) -> Generator[None, None, None]:
    """Yield for each tick of play. When the random input chooses Quit, the game is started again."""
    order, told = itertools.cycle(names := chapters()), 0
    while True:
        with guarded_app() as app, closing(SoakRun(app, rng, outcome)) as run, suppress(QuitError):
            for chapter in order:
                if chapter == names[0] and told:
                    gc.collect()
                    outcome.blocks.append(sys.getallocatedblocks())
                    outcome.peak_mb.append(round(peak_megabytes() or 0))
                for _ in run.turn(chapter, turn):
                    while told < outcome.ticks.total():
                        told += 1
                        yield
        outcome.happenings["quit"] += 1
