"""Exports a film while the window stays alive. The `video` command does the work, in a process of its own."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from pathlib import Path
from typing import NamedTuple

import platformdirs

import game
from game.app.canvas import Canvas
from game.app.context import AppContext
from game.app.navigation.states import AppState
from game.app.screens.menu_screen import MenuScreen
from game.content.atomic_files import claim_name
from game.core.i18n import phrase, tr
from game.core.paths import user_folder
from game.ui.kit import layered
from game.ui.kit.palette import BLUE, CREAM, MIST, WHITE

_LAUNCH = "import sys, game.cli; sys.exit(game.cli.main())"
_PROGRESS = re.compile(r"^Filming\b\D*(\d+)%.*\n?", re.MULTILINE)
BAR = 900  # units


class Preset(NamedTuple):
    ending: str
    options: tuple[str, ...] = ()


PRESETS = {
    phrase("1080p video"): Preset(".mp4"),
    phrase("Upright, for a phone"): Preset(".mp4", ("--upright",)),
    phrase("A GIF to share"): Preset(".gif"),
}


def home_for(kind: str) -> Path:
    """Return the folder for the player's `videos` or `pictures`. A user folder that was chosen by hand holds both."""
    if os.environ.get("DUCKIES_HOME"):
        return user_folder() / kind
    return (platformdirs.user_videos_path() if kind == "videos" else platformdirs.user_pictures_path()) / "Duckies"


class Export:
    """Raises OSError if it cannot begin. The file is made in a hidden folder, and moved out of that only when whole."""

    def __init__(self, cut_list: Path, preset: Preset, language: str) -> None:
        (folder := home_for("videos")).mkdir(parents=True, exist_ok=True)
        self._target = folder / f"duckies-{time.strftime('%Y%m%d-%H%M%S')}{preset.ending}"
        scratch = Path(tempfile.mkdtemp(prefix=".export-", dir=folder))
        self._draft = scratch / f"film{preset.ending}"
        arguments = ["video", str(cut_list.absolute()), *preset.options, "--language", language, "-o", str(self._draft)]
        settings = {"PYTHONPATH": str(Path(game.__file__).parents[1]), "TTY_COMPATIBLE": "0", "PYTHONUTF8": "1"}
        self._process = subprocess.Popen(
            [sys.executable, "-c", _LAUNCH, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=os.environ | settings,
            encoding="utf-8",
            errors="replace",
        )
        self.share, self._said = 0.0, list[str]()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        self.cancel = weakref.finalize(self, _stop, self._process, scratch)  # which also runs if the game quits

    @property
    def is_over(self) -> bool:
        return self._process.poll() is not None and not self._listener.is_alive()

    def finish(self) -> Path:
        """Return where the film is. Raises OSError, with the reason, if there is none."""
        try:
            if self._process.returncode:
                raise OSError(0, "".join(self._said[-3:]).replace(str(self._draft), self._target.name).strip())
            return self._draft.replace(claim_name(self._target))
        finally:
            self.cancel()

    def _listen(self) -> None:
        assert self._process.stderr
        with self._process.stderr as lines:
            for line in lines:
                if found := _PROGRESS.match(line):
                    self.share = int(found[1]) / 100
                else:
                    self._said.append(line)


def _stop(process: "subprocess.Popen[str]", scratch: Path) -> None:
    process.kill()
    process.wait()
    shutil.rmtree(scratch, ignore_errors=True)


class Exporting(MenuScreen):
    state = AppState.EXPORTING

    def __init__(self, context: AppContext, export: Export) -> None:
        super().__init__(context, {phrase("Cancel"): self.back}, 440)
        self.export, self._shown = export, 0.0

    def close(self) -> None:
        self.export.cancel()
        super().close()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._shown += (self.export.share - self._shown) * min(1.0, 3 * dt)
        if not self.export.is_over:
            return
        try:
            news = phrase("Your film is ready"), tr("It is here: {file}", file=self.export.finish())
        except OSError as error:
            news = phrase("The film could not be made"), error.strerror or ""
        self.context.notices.append(news)
        self.close()

    def draw(self, canvas: Canvas) -> None:
        kit = canvas.kit
        track, filled = kit.flat(BAR, 40, MIST), kit.flat(max(40, 10 * round(BAR * self._shown / 10)), 40, BLUE)
        bar = layered(track.body, [(track, track.body), (filled, filled.body)])
        words = kit.column(
            kit.text(phrase("Making your film"), 60), bar, kit.text(f"{self.export.share:.0%}", 36), gap=24
        )
        canvas.bring(kit.panel(words, CREAM, WHITE, (60, 44), 52), 0, 450, self.age)
        self.draw_menu(canvas, 660)
