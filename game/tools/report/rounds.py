"""Sorts a round's recordings into pools. Only runs of one map, by one kind of player, from one start, are pooled."""

import os
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.content.files import ContentError
from game.content.maps.loading import chapters
from game.content.packs.archive import passing_folder
from game.recording.chunks import PLAYTEST_SUFFIX, SUFFIX
from game.recording.reader import Recording
from game.tools.progress import ProgressReporter
from game.tools.report.analysis import attempts_in
from game.tools.report.attempt import Attempt
from game.tools.report.level_summary import LevelSummary
from game.tools.report.map_versions import Edition
from game.tools.report.overlap import Counted
from game.tools.report.playtests import unpacked_runs


@dataclass
class Round:
    pools: list[LevelSummary] = field(default_factory=list)  # in the order of the story
    skipped: list[str] = field(default_factory=list)
    repeats: dict[Path, Path] = field(default_factory=dict)  # as in Counted

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for pool in self.pools for attempt in pool.attempts]

    @property
    def maps(self) -> int:
        return len({(pool.level.name, pool.edition) for pool in self.pools})

    def like(self, pool: LevelSummary) -> LevelSummary | None:
        """Return the pool to compare one of another round with: that of the same map, or else of its latest version."""
        alike = [
            mine
            for mine in self.pools
            if mine.circumstances == pool.circumstances and mine.edition.is_version_of(pool.edition)
        ]
        return max(alike, key=lambda mine: (mine.edition == pool.edition, mine.attempts[-1].time), default=None)


def analyse_round(paths: Sequence[Path], label: str, unpack_in: Path | None = None) -> Round:
    """The recordings in a tester's file are unpacked in `unpack_in`, or else only for as long as this process runs."""
    counted, skipped, attempts, found = Counted(), [], [], []

    def skip(error: ContentError) -> None:
        skipped.append(str(error))
        print(error, "It is skipped.", file=sys.stderr)

    named = [file for path in paths for file in (_recordings_in(path) if path.is_dir() else [path])]
    for file in named:
        try:
            is_playtest = file.suffix.lower() == PLAYTEST_SUFFIX
            found += unpacked_runs(file, unpack_in or passing_folder()) if is_playtest else [file]
        except ContentError as error:
            skip(error)
    files = sorted({os.path.realpath(file): file for file in found}.values(), key=_fullest_first)
    for file in ProgressReporter(quiet=not sys.stderr.isatty()).track(files, label, len(files)):
        try:
            with Recording(file) as recording:
                attempts += attempts_in(recording, counted)
        except ContentError as error:
            skip(error)
    if not attempts:
        why = "there is no recording here that can be read." if named else f"no file here ends in {SUFFIX}."
        raise ContentError(", ".join(map(str, paths[:3])), "", why)
    return Round(_pooled(attempts), skipped, counted.repeats)


def _recordings_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix.lower() in (SUFFIX, PLAYTEST_SUFFIX))


def _fullest_first(file: Path) -> tuple[bool, int]:
    """Sort whole recordings before clips, and longer before shorter, as play is counted in the first file that shows
    it.
    """
    try:
        with Recording(file) as recording:
            return bool(recording.takes[0].lead_in), -recording.length
    except ContentError:  # it is reported when it is watched
        return True, 0


def _pooled(attempts: list[Attempt]) -> list[LevelSummary]:
    groups, editions = defaultdict(list), defaultdict[str, list[Edition]](list)
    for attempt in sorted(attempts, key=lambda attempt: attempt.time):
        groups[attempt.level, tuple(attempt.editions), attempt.players, attempt.began_at].append(attempt)
        if attempt.editions[0] not in editions[attempt.level]:
            editions[attempt.level].append(attempt.editions[0])
    pools = []
    for group in groups.values():
        last = group[-1]
        with Recording(last.file) as recording:
            level = recording.level(recording.take_at(last.start))
        pools.append(LevelSummary(level, group, tuple(editions[last.level])))
    story = {name: number for number, name in enumerate(chapters())}
    return sorted(pools, key=lambda p: (story.get(p.level.name, len(story)), p.level.name, p.map_number, p.bots > 0))
