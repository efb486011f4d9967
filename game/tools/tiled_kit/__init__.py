"""What Tiled needs beside a map: the project, the tilesets and the templates. assets/source/tiled makes them."""

import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import game
from game.content.files import is_file, read_bytes
from game.content.tiled.project import PROJECT
from game.core.paths import LEVELS
from game.tools.files.output import Output
from game.tools.files.output_kinds import OutputKind, any_file

TERRAIN, TERRAIN_PICTURE = "terrain.tsx", "terrain.png"
TOYS, OBJECT_TYPES = "kit/toys.tsx", "kit/objecttypes.xml"
TEMPLATES = "templates"

_COMMANDS = {"Play": ("play", "--watch --debug", "F5"), "Check": ("check", "", "F6")}
_LAUNCH = '-c "import sys, game.cli; sys.exit(game.cli.main())"'


def kit_files() -> list[Path]:
    """Return the kit's files. Hidden ones, such as those that the Finder leaves in a folder, are no part of it."""
    within = (path for folder in (TEMPLATES, Path(TOYS).parent) for path in (LEVELS / folder).rglob("[!.]*.*"))
    return [LEVELS / PROJECT, LEVELS / TERRAIN, LEVELS / TERRAIN_PICTURE, *sorted(within)]


def commands(python: str, launch: str, folder: str) -> list[dict[str, str | bool]]:
    """Return the entries for Tiled's File > Commands."""
    return [
        {
            "name": name,
            "command": python,
            "arguments": f"{launch} {command} %mapfile {flags}".strip(),
            "workingDirectory": folder,
            "shortcut": key,
            "enabled": True,
            "saveBeforeExecute": True,
            "showOutput": True,
        }
        for name, (command, flags, key) in _COMMANDS.items()
    ]


def kit_outputs(folder: Path) -> dict[Output, bytes]:
    """Return the files that the folder lacks, or that differ there. One that is replaced is kept under another name."""
    kind, files = OutputKind("a file of the kit", any_file, _spare_names), {}
    for source in kit_files() if folder.resolve() != LEVELS else ():
        data, target = _contents(source), folder / source.relative_to(LEVELS)
        if not is_file(target) or read_bytes(target) != data:
            files[Output(target, kind, makes_folder=True)] = data
    return files


def _contents(source: Path) -> bytes:
    if source.name != PROJECT:
        return source.read_bytes()
    launch = "" if getattr(sys, "frozen", False) else _LAUNCH  # a built program is the game itself
    here = commands(sys.executable, launch, str(Path(game.__file__).resolve().parent.parent))
    return json.dumps(json.loads(source.read_bytes()) | {"commands": here}, indent=1).encode()


def _spare_names(path: Path) -> Iterator[Path]:
    return (path.with_name(path.name + ".old" * count) for count in itertools.count(1))
