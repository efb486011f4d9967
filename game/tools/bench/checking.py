"""How long `check` takes on a chapter, and on a map that is ten times as large."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

from game.content.level import TILE
from game.content.maps.loading import chapters, find_level
from game.content.problems import Code
from game.tools.bench.large_map import stacked
from game.tools.bench.processes import environment
from game.tools.check import check

_TRIES = 3
_TIMES = 10
_PIPE_GAP = 130  # px east of a spawn


def measure_checking() -> dict[str, float]:
    """Time `check`. The first figure is for the whole command; the ratio leaves out Python's start, which would flatter
    it.
    """
    cove = find_level("cove")
    with tempfile.TemporaryDirectory() as folder:
        small, large = _checking(cove), _checking(joined_copies(cove, _TIMES, Path(folder)))
    return {
        "check_slowest_chapter_s": max(map(_command, chapters())),
        "check_tenfold_map_s": large,
        "check_tenfold_map_ratio": large / small,
    }


def joined_copies(source: Path, times: int, folder: Path) -> Path:
    """Write a map of stacked copies, with a pipe from each to the next, so that `check` follows the ducks through them
    all.
    """
    tree = ElementTree.parse(path := stacked(source, times, folder))
    root, first = tree.getroot(), ElementTree.parse(source).getroot()
    names = {placed.attrib["id"]: placed.get("name", "") for placed in first.iter("object")}
    ids, height = int(first.attrib["nextobjectid"]), int(first.attrib["height"]) * TILE
    for placed in root.iter("object"):  # the story finds doors and speakers by name
        placed.set("name", names[str(int(placed.attrib["id"]) % ids)])
    spawn = next(placed for placed in first.iter("object") if placed.get("type") == "spawn")
    layer, x = SubElement(root, "objectgroup"), float(spawn.attrib["x"]) + _PIPE_GAP
    for copy in range(times):
        y = float(spawn.attrib["y"]) + copy * height
        pipe = SubElement(layer, "object", id=str(times * ids + copy), type="pipe", x=str(x), y=str(y))
        SubElement(SubElement(pipe, "properties"), "property", name="to", value=str(times * ids + (copy + 1) % times))
    tree.write(path)
    return path


def _checking(path: Path) -> float:
    seconds = []
    for _ in range(_TRIES):
        began = time.perf_counter()
        problems = check([path])
        seconds.append(time.perf_counter() - began)
    if any(problem.code is Code.UNREACHABLE for problem in problems):
        raise RuntimeError(f"the ducks were not followed over all of {path}")
    return statistics.median(seconds)


def _command(chapter: str) -> float:
    seconds = []
    for _ in range(_TRIES):
        command = [sys.executable, "-c", f"import game.cli; raise SystemExit(game.cli.main(['check', {chapter!r}]))"]
        began = time.perf_counter()
        subprocess.run(command, env=environment(), stdout=subprocess.DEVNULL, check=True)
        seconds.append(time.perf_counter() - began)
    return statistics.median(seconds)
