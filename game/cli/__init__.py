"""The command line. Each command imports what it needs only when it runs, so that the splash comes up at once."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from game.cli import dialogue, drive, headless, levels, online, packs, play, video
from game.cli.arguments import Run
from game.content.files import ContentError, is_file
from game.core.memory import tune_memory
from game.core.optional_features import MissingLibraryError
from game.core.release import VERSION


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # standard output carries only the result
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows has the local code page, which lacks most letters
        sys.stdout.reconfigure(errors="backslashreplace")
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    command: Run = options.command
    tune_memory()
    try:
        packs.vet_named_packs(options)
        return command(options)
    except (ContentError, MissingLibraryError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Parse a command line. A pack by itself is what a desktop passes for a file that is opened with the game."""
    first = arguments[0] if len(arguments) == 1 else ""
    is_a_pack = first.casefold().endswith(".duckpack") or (os.sep in first and is_file(Path(first, "pack.toml")))
    return _parser().parse_args(["open", first] if is_a_pack else arguments)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="duckies", description="Duckies: The Long Bath Home. No command starts it.")
    parser.add_argument("--version", action="version", version=f"duckies {VERSION}")
    parser.set_defaults(command=play.game, driver=None, parse=_parse)
    commands = parser.add_subparsers(dest="command_name", metavar="COMMAND")

    def add(name: str, command: Run, summary: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(command=command)
        return subparser

    for group in (play, online, drive, headless, video, levels, packs, dialogue):
        group.declare(add)
    return parser
