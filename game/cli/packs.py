"""The commands that write and install packs."""

import argparse
import sys
from pathlib import Path

from game.cli.arguments import Add

_PACK = "a .duckpack file, or a folder with a pack.toml"


def declare(add: Add) -> None:
    pack = add("pack", _pack, "check a pack, and write it as one file")
    pack.add_argument("folder", metavar="FOLDER", type=Path, help="the folder with the pack.toml")
    pack.add_argument("-o", "--output", metavar="FILE.duckpack", type=Path, required=True, help="the file to write")
    add("install", _install, "install a pack").add_argument("pack", metavar="PACK", type=Path, help=_PACK)
    opening = add("open", _open, "install a pack, and start the game at it. The word `open` may be left out")
    opening.add_argument("pack", metavar="PACK", type=Path, help=_PACK)


def vet_named_packs(options: argparse.Namespace) -> None:
    """Refuse a .duckpack that stands for a level, if it could not be installed."""
    names = [vars(options).get("level"), vars(options).get("source"), *vars(options).get("levels", ())]
    for path in (Path(name) for name in names if isinstance(name, str) and name.casefold().endswith(".duckpack")):
        from game.app.packs.vetting import vetted

        if not path.is_dir():
            vetted(path)


def _pack(options: argparse.Namespace) -> int:
    from game.app.packs.bundling import bundled
    from game.content.files import ContentError
    from game.content.packs.archive import is_archive
    from game.content.packs.manifest import SUFFIX, read_pack
    from game.tools.check import check
    from game.tools.files.output import Output, check_outputs, write_files
    from game.tools.files.output_kinds import PACK

    if not is_archive(options.output):
        raise ContentError(options.output, "", f"should end in {SUFFIX}, or the game would not know it for a pack.")
    check_outputs([output := Output(options.output, PACK)])
    pack = read_pack(options.folder)
    problems = check([options.folder / "pack.toml"])
    for problem in problems:
        print(f"{problem} [{problem.severity}: {problem.code}]", file=sys.stderr)
    if any(problem.severity == "error" for problem in problems):
        return 1
    data, files = bundled(pack)
    write_files({output: data}, files)
    print(options.output)
    return 0


def _install(options: argparse.Namespace) -> int:
    from game.app.packs.library import install

    print(install(options.pack))
    return 0


def _open(options: argparse.Namespace) -> int:
    from game.app.launch import run_game
    from game.app.packs.library import install

    return run_game(options.driver, install(options.pack))
