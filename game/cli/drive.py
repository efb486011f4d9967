"""The command that plays the real program from a script."""

import argparse
import sys
from contextlib import redirect_stdout
from pathlib import Path

from game.cli.arguments import Add, size

_WINDOWED = ("play", "replay", "host", "join", "open")
_WINDOWLESS_FLAGS = ("verify", "bot")


def declare(add: Add) -> None:
    drive = add("drive", _drive, "play the real program on two virtual pads, a line of standard input at a time")
    drive.add_argument("--size", metavar="WxH", type=size, default=(1280, 720), help="(default: 1280x720)")
    drive.add_argument("--shots", metavar="DIR", type=Path, help="save a picture of each turn here")
    drive.add_argument("arguments", metavar="-- ARGUMENTS", nargs="*", help="such as play cove (default: the splash)")
    drive.set_defaults(refuse=drive.error)


def _drive(options: argparse.Namespace) -> int:
    driven = options.parse(options.arguments)
    if driven.command_name not in (None, *_WINDOWED) or any(vars(driven).get(flag) for flag in _WINDOWLESS_FLAGS):
        options.refuse(
            f"only the game's window can be driven: {', '.join(_WINDOWED)} or none, with no --verify or --bot"
        )

    from game.tools.drive.driver import ScriptDriver, without_hardware
    from game.tools.drive.steps import turns_in
    from game.tools.files.output import tidy_when_killed

    without_hardware()
    driven.driver = driver = ScriptDriver(options.size, options.shots, turns_in(sys.stdin.buffer), sys.stdout)
    with tidy_when_killed(), redirect_stdout(sys.stderr):
        status: int = driven.command(driven)
    return status or int(driver.has_failed)
