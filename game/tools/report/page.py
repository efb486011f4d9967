"""Writes the report as one self-contained page. The template escapes every value, so names and notes stay text."""

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import jinja2

import game
from game.content.files import is_file
from game.core.command import TICK, Player
from game.tools.files.output import Output, drafts, tidy_when_killed
from game.tools.files.output_kinds import REPORT
from game.tools.offscreen import offscreen
from game.tools.report import analysis, figures, lulls, pictures
from game.tools.report.attempt import RecordedPlace
from game.tools.report.rounds import analyse_round
from game.ui.kit.fonts import GAME_FONT

LEAD_UP = 5.0  # s that a replay begins before its moment


def write_report(recordings: Sequence[Path], older: Sequence[Path], folder: Path) -> Path:
    page = Output(folder / "index.html", REPORT, makes_folder=True)
    with tidy_when_killed(), drafts([page], filter(is_file, [*recordings, *older])) as [draft]:
        now = analyse_round(recordings, "Watching", folder / "recordings")
        before = analyse_round(older, "Watching the earlier round", folder / "recordings") if older else None
        with offscreen(pictures.STILL):
            stream = _templates().get_template("page.html").stream(now=now, before=before)
            stream.dump(str(draft), "utf-8", errors="replace")
    return page.path


def replay_command(moment: RecordedPlace) -> str:
    """Return the command that replays a moment. It names this very Python and game, so that it works in any folder."""
    script = Path(game.__file__).resolve().parent.with_name("main.py")
    program = (
        [str(Path(sys.argv[0]).absolute())] if Path(sys.argv[0]).stem == "duckies" else [sys.executable, str(script)]
    )
    start = max(0.0, moment.position * TICK - LEAD_UP)
    words = [*program, "replay", str(moment.file.absolute()), "--start", f"{start:.1f}"]
    return " ".join(map(_quoted_for_windows if os.name == "nt" else shlex.quote, words))


def _quoted_for_windows(word: str) -> str:
    """Quote a word for the Command Prompt. Python's own quoting leaves an & bare, and what follows it would be run."""
    return word if re.fullmatch(r"[\w.:\\-]+", word) else f'"{word}"'


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(clock=figures.clock, still=pictures.still, replay=replay_command, line=pictures.line)
    templates.globals.update(
        figures=figures, pictures=pictures, lulls=lulls, analysis=analysis, Player=Player, TICK=TICK
    )
    templates.globals["font"] = pictures.data_url(GAME_FONT.read_bytes(), "font/ttf")
    return templates
