"""Shows the scene in the game itself, which runs beside the editor and plays it again at each save."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO

import game
from game.tools.check.stories.neighbours import levels_around
from game.tools.dialogue.editor.model.draft import RefusedError

_LAUNCH = "import sys; sys.path.insert(0, sys.argv[1]); import game.cli; sys.exit(game.cli.main(sys.argv[2:]))"


class GameWindow:
    def __init__(self, file: Path, tell: Callable[[str], None]) -> None:
        self._file, self._tell = file, tell
        self._arguments: list[str] = []
        self._running: tuple[subprocess.Popen[bytes], IO[bytes]] | None = None  # with what it has printed

    def show(self, variables: Mapping[str, int]) -> None:
        """Start the game on the map that names the file. One that is running has seen the save, and needs no start."""
        if not (levels := levels_around([self._file])):
            raise RefusedError("No map that loads names this file. Give it to a zone.")
        arguments = ["play", str(levels[0].path), "--scene", str(self._file), "--watch"]
        arguments += [f"--set={name}={number}" for name, number in variables.items()]
        self.watch()
        if not (self._running and arguments == self._arguments):
            self.close()
            home, printed = str(Path(game.__file__).resolve().parent.parent), tempfile.TemporaryFile()  # noqa: SIM115
            process = subprocess.Popen([sys.executable, "-c", _LAUNCH, home, *arguments], stderr=printed)
            self._arguments, self._running = arguments, (process, printed)
        self._tell(f"Playing in {levels[0].path.name}.")

    def watch(self) -> None:
        """Say why the game stopped, if it did not stop by choice."""
        if self._running and (status := self._running[0].poll()) is not None:
            printed = self._running[1]
            printed.seek(0)
            last = printed.read().decode(errors="replace").strip().rpartition("\n")[2]
            self.close()
            if status:
                print(last, file=sys.stderr)
                self._tell(f"The game stopped: {last.removeprefix(f'{self._file}: ')}")

    def close(self) -> None:
        if self._running:
            (process, printed), self._running = self._running, None
            process.terminate()
            process.wait()
            printed.close()
