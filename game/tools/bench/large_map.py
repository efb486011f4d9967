"""Makes a large map out of a small one, to measure how cost grows with size."""

import copy
import shutil
from pathlib import Path
from xml.etree import ElementTree

from game.content.level import TILE

_ONE_OF_A_KIND = ("spawn", "rule")


def stacked(source: Path, times: int, folder: Path) -> Path:
    """Write a CSV-encoded map that many times over, from north to south. Play stays in the first copy."""
    tree = ElementTree.parse(source)
    root = tree.getroot()
    rows, ids = int(root.attrib["height"]), int(root.attrib["nextobjectid"])
    for element in (root, *root.iter("layer")):
        element.set("height", str(rows * times))
    for data in root.iter("data"):
        data.text = ",".join([(data.text or "").strip()] * times)
    for tileset in root.iter("tileset"):
        tileset.set("source", str(source.parent / tileset.attrib["source"]))
    for file in root.iterfind(".//property[@type='file']"):
        file.set("value", str(source.parent / file.attrib["value"]))
    for layer in root.iter("objectgroup"):
        originals = [placed for placed in layer if placed.get("type") not in _ONE_OF_A_KIND]
        for number in range(1, times):
            for placed in map(copy.deepcopy, originals):
                placed.set("id", str(int(placed.attrib["id"]) + number * ids))
                placed.set("y", str(float(placed.attrib["y"]) + number * rows * TILE))
                placed.set("name", f"{placed.get('name', '')} {number}")
                for reference in placed.iterfind(".//property[@type='object']"):
                    reference.set("value", str(int(reference.attrib["value"]) + number * ids))
                layer.append(placed)
    tree.write(folder / source.name)
    shutil.copy(source.with_suffix(".route.toml"), folder)
    return folder / source.name
