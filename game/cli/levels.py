"""The commands for whoever makes levels."""

import argparse
import json
import sys
from pathlib import Path

from game.cli.arguments import Add, add_json


def declare(add: Add) -> None:
    check = add("check", _check, "find what is wrong with levels, dialogue and tables")
    check.add_argument(
        "paths", metavar="PATH", nargs="*", help="a chapter, a file or a folder (default: all that ships)"
    )
    add_json(check)

    new = add("new", _new, "write a starter level, and the Tiled project beside it")
    new.add_argument("path", metavar="PATH", help="the map to write, such as my_levels/pond.tmx")
    new.add_argument("--pack", action="store_true", help="make a pack of the map's folder, with a pack.toml and tables")
    new.add_argument("--example", action="store_true", help="copy the example pack into the folder PATH")

    kit = add("kit", _kit, "put the Tiled project in a folder, or bring it up to date")
    kit.add_argument("folder", metavar="FOLDER", type=Path, help="where your maps are")


def _new(options: argparse.Namespace) -> int:
    from game.content.files import is_file
    from game.tools.files.output import write_files
    from game.tools.tiled_kit import kit_outputs
    from game.tools.tiled_kit.starter import example_files, map_path, pack_files, starter_files

    is_a_folder = options.example or (options.pack and not options.path.casefold().endswith(".tmx"))
    kit = kit_outputs((path := map_path(options.path + "/" * is_a_folder)).parent)
    if options.example:
        starter, path = example_files(path.parent), path.parent
    else:
        starter = starter_files(path) | (pack_files(path) if options.pack else {})
    differing = [output.path for output in kit if is_file(output.path)]
    write_files(starter | {output: data for output, data in kit.items() if output.path not in differing})
    if differing:
        print(f"{differing[0]} differs from this game's, and is left as it is. `kit` replaces it.", file=sys.stderr)
    print(path)
    return 0


def _kit(options: argparse.Namespace) -> int:
    from game.content.tiled.project import PROJECT
    from game.tools.files.output import write_files
    from game.tools.tiled_kit import kit_outputs

    write_files(kit_outputs(options.folder))
    print(options.folder / PROJECT)
    return 0


def _check(options: argparse.Namespace) -> int:
    from game.tools.check import SHIPPED, check

    problems = check(options.paths or SHIPPED)
    errors = sum(problem.severity == "error" for problem in problems)
    if options.json:
        fields = "file", "where", "code", "severity", "message"
        print(json.dumps({"problems": [{name: getattr(each, name) for name in fields} for each in problems]}))
    else:
        for problem in problems:
            print(f"{problem} [{problem.severity}: {problem.code}]")
        print(f"{_counted(errors, 'error')}, {_counted(len(problems) - errors, 'warning')}")
    return int(errors > 0)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
