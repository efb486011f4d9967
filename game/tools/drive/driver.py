"""Takes turns from a script, and answers each with a line of JSON."""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from game.app.loop import App
from game.core.command import TICK
from game.tools.drive.playback import Playback
from game.tools.drive.shots import ShotFolder
from game.tools.drive.steps import StepError, parse_turn


def without_hardware() -> None:
    """Keep SDL from the display, and from real pads, which would take the script's seats."""
    os.environ.update(
        SDL_VIDEODRIVER="dummy",
        SDL_AUDIODRIVER="dummy",
        SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS="1",
        SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT="0xffff/0xffff",  # a vendor and a product that no pad has
    )


class ScriptDriver:
    def __init__(
        self, size: tuple[int, int], shots: Path | None, turns: Iterable[tuple[int, str]], answers: TextIO
    ) -> None:
        """`turns` has each line's number and text. A folder of `shots` that cannot be written is refused at once."""
        self.size = size
        self.has_failed = False
        self._shots = ShotFolder(shots) if shots else None
        self._turns, self._answers = turns, answers

    def attach(self, app: App) -> None:
        app.flow.may_go_online = False  # a stray press in the menus must not open a port
        self._playback = Playback(app, self._shots)

    def run(self, app: App) -> None:
        self._playback.start()
        if not app.flow.running:
            return
        for number, text in self._turns:
            error = self._play(number, text)
            print(json.dumps(self._answer(app) | error), file=self._answers, flush=True)
            if not app.flow.running:
                return

    def _play(self, number: int, text: str) -> dict[str, object]:
        """Play a turn. Returns the fields that tell what went wrong, if anything did."""
        try:
            self._playback.play(parse_turn(text))
        except StepError as error:
            self._playback.play([])  # for its picture
            self.has_failed = True
            print(message := f"line {number}: {error}", file=sys.stderr)
            return {"error": message}
        return {}

    def _answer(self, app: App) -> dict[str, object]:
        playback = self._playback
        answer: dict[str, object] = {
            "screen": [*app.context.states][-1].name if app.flow.running else "CLOSED",
            "time": round(playback.ticks * TICK, 2),
        }
        if pictures := [str(path) for path in playback.pictures]:
            answer |= {"picture": pictures[-1], "pictures": pictures}
        answer["said"] = playback.said
        if app.flow.running and (view := playback.in_view):
            answer["level"] = view.level.name
            answer["ducks"] = [
                {"player": duck.player, "x": round(duck.x, 2), "y": round(duck.y, 2), "z": round(duck.z, 2)}
                for duck in view.frame.ducks
            ]
        playback.said, playback.pictures = [], []
        return answer
