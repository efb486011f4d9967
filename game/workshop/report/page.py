"""Recordings in, one self-contained page out. The template escapes every value, so names and notes stay text."""

import os
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import jinja2

from game.command import TICK, Player
from game.content.files import ContentError, is_file
from game.content.loading import chapters
from game.recording.chunks import SUFFIX
from game.recording.reader import Recording
from game.ui.kit.fonts import GAME_FONT
from game.workshop.file_kinds import REPORT
from game.workshop.offscreen import offscreen
from game.workshop.output import Output, drafts, tidy_when_killed
from game.workshop.progress import Progress
from game.workshop.report import figures, lulls, pictures, watcher
from game.workshop.report.pool import Pool
from game.workshop.report.visit import Moment, Visit

LEAD_UP = 5.0  # s that a replay begins before its moment


@dataclass
class Round:
    pools: dict[str, Pool] = field(default_factory=dict)  # by level, in the order of the story
    skipped: list[str] = field(default_factory=list)

    @property
    def visits(self) -> list[Visit]:
        return [visit for pool in self.pools.values() for visit in pool.visits]


def write_report(recordings: Sequence[Path], older: Sequence[Path], folder: Path) -> Path:
    page = Output(folder / "index.html", REPORT, makes_folder=True)
    with tidy_when_killed(), drafts([page], filter(is_file, [*recordings, *older])) as [draft]:
        now = _watch(recordings, "Watching")
        before = _watch(older, "Watching the earlier round") if older else None
        with offscreen(pictures.STILL):
            stream = _templates().get_template("page.html").stream(now=now, before=before)
            stream.dump(str(draft), "utf-8", errors="replace")
    return page.path


def _watch(paths: Sequence[Path], label: str) -> Round:
    found = (file for path in paths for file in (_recordings_in(path) if path.is_dir() else [path]))
    files, seen = list({os.path.realpath(file): file for file in found}.values()), Round()
    by_level = defaultdict(list)
    for file in Progress(quiet=not sys.stderr.isatty()).track(files, label, len(files)):
        try:
            with Recording(file) as recording:
                for visit in watcher.visits_in(recording):
                    by_level[visit.level].append(visit)
        except ContentError as error:
            seen.skipped.append(str(error))
            print(error, "It is skipped.", file=sys.stderr)
    if not by_level:
        why = "there is no recording here that can be read." if files else f"no file here ends in {SUFFIX}."
        raise ContentError(", ".join(map(str, paths[:3])), "", why)
    for name in [name for name in chapters() if name in by_level] + sorted(by_level.keys() - chapters()):
        visits = sorted(by_level[name], key=lambda visit: visit.made)
        with Recording(visits[-1].file) as recording:
            seen.pools[name] = Pool(recording.level(recording.take_at(visits[-1].start)), visits)
    return seen


def _recordings_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix.lower() == SUFFIX)


def replay_command(moment: Moment) -> str:
    program = ["duckies"] if Path(sys.argv[0]).stem == "duckies" else ["python", "main.py"]
    start = max(0.0, moment.position * TICK - LEAD_UP)
    words = [*program, "replay", str(moment.file.absolute()), "--start", f"{start:.1f}"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(clock=figures.clock, still=pictures.still, replay=replay_command, line=pictures.line)
    templates.globals.update(figures=figures, pictures=pictures, lulls=lulls, watcher=watcher, Player=Player, TICK=TICK)
    templates.globals["font"] = pictures.data_url(GAME_FONT.read_bytes(), "font/ttf")
    return templates
